import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { player } from "../support/fibber.ts";

const stored = JSON.parse(readFileSync("test/released/daily-v1.json", "utf8"));
const second = JSON.parse(readFileSync("test/released/daily-v2.json", "utf8"));
const named = (events, name) => events.filter(({ event }) => event === name);

/** A player whose program reads the time from a file, which `setClock` writes. */
function playerAt(time) {
  const me = player({ TZ: "UTC" });
  const clock = `import { readFileSync } from "node:fs";
    globalThis.Date = class extends Date {
      constructor(...given) { super(...(given.length ? given : [readFileSync("now", "utf8")])); }
    };`;
  me.options.env.NODE_OPTIONS = `--import ${pathToFileURL(join(me.folder, me.file("clock.mjs", clock)))}`;
  const setClock = (time) => me.file("now", time);
  setClock(time);
  return { ...me, setClock };
}

/** Solves today's puzzle by following hints. */
function solve(me, atPrompt = () => {}) {
  let letter: string | undefined;
  return me.converse("hangman --daily", (event) => {
    // The program waits at a prompt, so it cannot read a clock that is half written.
    if (event.event === "prompt") atPrompt();
    if (event.event !== "prompt") letter = event.letter;
    else return event.for === "again" ? "n" : (letter ?? "/hint");
  });
}

test("quitting gives no second try, and a finished day shows its result", () => {
  const me = playerAt("2026-01-02T10:00Z");
  me.json("hangman --daily", ["z", "q"]);
  const { events } = me.json("hangman --daily", ["x", "y"]);
  expect(named(events, "start")).toMatchObject([{ missesLeft: 1 }, { missesLeft: 3 }]);
  expect(named(events, "share")[0].text).toContain("not solved, 3/3 misses");
  expect(named(events, "note")[1].text).toMatch(/practice.*not solved, 3\/3 misses/);
  const entry = { ...stored.entry, id: expect.any(String), begunOn: "2026-01-02", word: "faint" };
  expect(JSON.parse(readFileSync(join(me.home, "daily/2026-01-02.json"), "utf8"))).toEqual({
    saved: { ...second.saved, answers: stored.file.round.answers },
    recorded: [entry],
  });
  expect(JSON.parse(readFileSync(join(me.home, "history.jsonl"), "utf8"))).toEqual(entry);
});

test.each([
  [1, { ...stored.file, round: { ...stored.file.round, answers: second.saved.answers } }],
  [2, second],
])("a half-played round in a file of version %i goes on", (_, file) => {
  const me = playerAt("2026-01-02T10:00Z");
  mkdirSync(join(me.home, "daily"), { recursive: true });
  writeFileSync(join(me.home, "daily/2026-01-02.json"), JSON.stringify(file));
  const { events, stderr } = me.json("hangman --daily", ["x"]);
  expect([stderr, named(events, "share")[0].text]).toEqual(["", expect.stringContaining("3/3")]);
});

test("a puzzle that is begun at 23:58 and solved at 00:01 counts for the streak", async () => {
  const me = playerAt("2027-01-10T23:58Z");
  const { events } = await solve(me, () => me.setClock("2027-01-11T00:01Z"));
  expect(named(events, "streak")).toEqual([{ event: "streak", streak: 1, bestStreak: 1 }]);
});

test("two terminals play one round, and the one that is left behind is shown its end", async () => {
  const me = playerAt("2026-01-02T10:00Z");
  const turns = [
    ["z", "q"],
    ["x", "/giveup"],
  ];
  const { events } = await me.converse("hangman --daily", (event) => {
    if (event.event !== "prompt") return;
    if (event.for === "again") return "n";
    const [theirs, mine] = turns.shift();
    me.json("hangman --daily", [theirs]);
    return mine;
  });
  expect(named(events, "guess")).toMatchObject([{ guess: "q", missesLeft: 1 }]);
  expect(events.slice(-3)).toMatchObject([
    { event: "end", won: false },
    { event: "share", text: expect.stringContaining("3/3 misses") },
    { event: "streak", streak: 0 },
  ]);
  expect(me.json("stats").events[0].games).toMatchObject([{ rounds: 1 }]);
});

test("the streak follows the days through a new year, a change of zone and a skipped day", async () => {
  const me = playerAt("2026-12-31T23:00Z");
  const streak = () => me.json("stats").events[0].games[0].groups[0];
  await solve(me);
  me.options.env.TZ = "Asia/Tokyo";
  expect(named((await solve(me)).events, "streak")).toEqual([
    { event: "streak", streak: 2, bestStreak: 2 },
  ]);
  me.setClock("2027-01-02T14:59Z");
  expect(streak()).toMatchObject({ name: "daily", streak: 2, bestStreak: 2 });
  me.setClock("2027-01-02T15:00Z");
  expect(streak()).toMatchObject({ streak: 0, bestStreak: 2 });
});

test("after midnight, playing again gives the new puzzle", async () => {
  const me = playerAt("2027-01-10T23:59Z");
  const lines = ["/giveup", "y", "/giveup", "n"];
  const { events } = await me.converse("hangman --daily", (event) => {
    if (event.event !== "prompt") return;
    me.setClock("2027-01-11T00:01Z");
    return lines.shift();
  });
  expect(named(events, "share").map(({ text }) => /#\d+/.exec(text)[0])).toEqual(["#375", "#376"]);
});

test("a cut-off round is reported as that and left as it is, and the puzzle can be played", () => {
  const me = playerAt("2026-01-02T10:00Z");
  const path = join(me.home, "daily/2026-01-02.json");
  mkdirSync(join(me.home, "daily"), { recursive: true });
  writeFileSync(path, "{");
  const { events, stderr } = me.json("hangman --daily", ["z", "q", "x"]);
  expect(named(events, "share")).toHaveLength(1);
  expect(stderr).toMatch(/^\S+2026-01-02.json: this is cut off, damaged[^\n]*\n$/);
  expect(readFileSync(path, "utf8")).toBe("{");
});
