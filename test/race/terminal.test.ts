import { spawn } from "node:child_process";
import { expect, test } from "vitest";
import { merkleRoot } from "../../src/merkle/rules/root.ts";
import { BIN, player } from "../support/fibber.ts";

const ROOT = merkleRoot([..."aaaa"]);
const RACE = `race --root ${ROOT} --speed 100`;
const grabsBy = (events, name) =>
  events.filter(({ event, thread }) => event === "grab" && thread === name).map(({ word }) => word);

/** Races on fresh seeds until one ends for `reason`. Real threads make no promise about a tie. */
async function raceUntil(reason, word) {
  for (let seed = 0; seed < 60; seed++) {
    const me = player();
    const result = await me.converse(`${RACE} --seed ${seed}`, (event) =>
      event.for === "word" ? word : undefined,
    );
    if (result.all.at(-1).reason === reason) return { ...result, me };
  }
  throw new Error(`No race ended with ${reason}.`);
}

test("a race is won on real threads, and the program exits with its input still open", async () => {
  const { status, events, me } = await raceUntil("match", " a ");
  expect([status, grabsBy(events, "builder")]).toEqual([0, [..."aaaa"]]);
  expect(events.at(-1)).toEqual({
    event: "end",
    explanation: [],
    won: true,
    reason: "match",
    root: ROOT,
    built: [..."aaaa"],
  });
  expect(events.find(({ event }) => event === "sleep")).toEqual({
    event: "sleep",
    thread: expect.stringMatching(/^(builder|rogue)$/),
    seconds: expect.any(Number),
  });
  expect(me.json("stats").all[0].games).toMatchObject([{ game: "race", wins: 1 }]);
});

test("a race is lost by strikes, and by a wrong root", async () => {
  const struck = await raceUntil("strikes", "a");
  expect([grabsBy(struck.events, "rogue").length, struck.events.at(-1).root]).toEqual([3, null]);
  expect((await raceUntil("mismatch", "b")).events.at(-1)).toMatchObject({
    won: false,
    root: merkleRoot([..."bbbb"]),
  });
});

test("piped words wait for the slot, and the race ends quietly when they run out", () => {
  const { status, events } = player().json("race --speed 100", [
    ROOT.slice(1),
    "a b c d",
    "x",
    "",
    "y",
  ]);
  expect(status).toBe(0);
  expect(events.filter(({ event }) => event === "invalid").map(({ message }) => message)).toEqual([
    expect.stringContaining("64"),
    "An empty line is not a word.",
  ]);
  expect(
    events.filter(({ event }) => event === "grab" || event === "end").map(({ word }) => word),
  ).toEqual(["x", "y"]);
  expect(events).toContainEqual({ event: "slot", word: "y", replaced: null });
});

test("a seed fixes the sleeps, and hard mode hides the rogue's and times out", async () => {
  const sleeps = async () => {
    const { events } = await player().converse(
      `race --root ${ROOT} --speed 15 --hard --seed 7`,
      () => undefined,
    );
    expect(events.at(-1)).toMatchObject({ event: "end", reason: "timeout" });
    expect(events[0]).toEqual({ event: "start", expected: ROOT, hard: true });
    expect(events).toContainEqual({ event: "pass", thread: "builder", why: "empty" });
    return events.filter(({ event }) => event === "sleep");
  };
  const [first, second] = await Promise.all([sleeps(), sleeps()]);
  expect(first.slice(0, 4)).toEqual(second.slice(0, 4));
  expect(new Set(first.map(({ thread }) => thread))).toEqual(new Set(["builder"]));
});

test("Ctrl-C exits 130", async () => {
  const { status } = await player().converse(
    `race --root ${ROOT}`,
    (event, child) => event.event === "sleep" && child.kill("SIGINT"),
  );
  expect(status).toBe(130);
});

test.each(["--speed 0", "--speed fast", "--root abc"])("race %s exits 2", (flags) => {
  expect(player().run(`race ${flags}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(flags.split(" ")[0]),
  });
});

// `script` lends the program a terminal. Its flags differ on other systems.
test.runIf(process.platform === "linux")(
  "at a terminal, Enter sends the next word, and a race is followed by another",
  async () => {
    const me = player();
    const command = `"${process.execPath}" "${BIN}" race --speed 50`;
    const child = spawn("script", ["-qc", command, "/dev/null"], me.options);
    const turns = [
      ["paste their root", "a b c d"],
      ["Race again?", "y"],
      ["the same again", ""],
      ["Race again?", "n"],
    ];
    let [shown, all] = ["", ""];
    for await (const piece of child.stdout) {
      [shown, all] = [shown + piece, all + piece];
      const isTurn = turns.length > 0 && shown.includes(turns[0][0]);
      // One Enter for each word that is needed: the first, and one after each grab but the last.
      const isWanted = /Expected root|grabs/.test(shown) && !isSettledIn(all);
      if (isTurn || isWanted) child.stdin.write(`${isTurn ? turns.shift()[1] : ""}\r`);
      if (isTurn || isWanted) shown = "";
    }
    expect([turns, all.includes("differ")]).toEqual([[], false]);
    expect(me.json("stats").events[0].games).toMatchObject([{ game: "race", rounds: 2 }]);
  },
);

function isSettledIn(transcript) {
  const race = transcript.split("Expected root").at(-1);
  return race.includes('builder grabs "d"') || race.split("STRIKE!").length > 3;
}
