import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { player } from "../support/fibber.ts";

const SEVEN = "this team look good eggs echo edge";
const withWords = (words, flags = "") => {
  const me = player();
  return { me, command: `hangman --words ${me.file("w.txt", words)} ${flags}` };
};

test("the JSON dialogue of a round", () => {
  const { me, command } = withWords(SEVEN, "--debug");
  const { status, all } = me.json(command, [
    "9",
    "4",
    "2.5",
    "2",
    "e",
    "e",
    "o",
    "look",
    "banana",
    "n",
  ]);
  const prompt = (name) => ({ event: "prompt", for: name });
  const invalid = (words) => ({ event: "invalid", message: expect.stringContaining(words) });
  const board = (pattern, missesLeft, wrong, candidates) => ({
    pattern,
    missesLeft,
    misses: 2,
    wrong,
    candidates,
  });
  expect(status).toBe(0);
  expect(all).toEqual([
    ...[prompt("length"), invalid("Choose 4"), prompt("length")],
    ...[prompt("misses"), invalid("1 to 99"), prompt("misses")],
    { event: "start", ...board("____", 2, [], 7) },
    prompt("guess"),
    { event: "guess", guess: "e", hit: false, ...board("____", 1, ["e"], 3) },
    ...[prompt("guess"), invalid("already"), prompt("guess")],
    { event: "guess", guess: "o", hit: true, ...board("_oo_", 1, ["e"], 2) },
    prompt("guess"),
    { event: "guess", guess: "look", hit: false, ...board("_oo_", 0, ["e", "look"], 1) },
    { event: "end", won: false, word: "good", meaning: null, hinted: false, practice: false },
    ...[prompt("again"), invalid("y or n"), prompt("again")],
  ]);
});

test("nothing in a round gives the cheat away, and a pipe gets no escape codes", () => {
  const { me, command } = withWords(SEVEN, "--length 4 --misses 2 --host stingy");
  for (const { stdout } of [
    me.run(command, ["e", "/hint", "z"]),
    me.json(command, ["e", "/hint", "z"]),
  ]) {
    expect(stdout).toContain("____");
    expect(stdout).not.toMatch(/stingy|candidate|famil|cheat|host/i);
    expect(stdout).not.toContain("\x1b");
  }
});

test("empty lines take a winnable suggestion, and hints win it", async () => {
  const me = player();
  let tip: string | undefined;
  const { events } = await me.converse("hangman --host perfect --seed 1", (event) => {
    if (event.event !== "prompt") tip = event.letter;
    return { length: "", misses: "", guess: tip ?? "/hint", again: "n" }[event.for];
  });
  expect(events.at(-1)).toMatchObject({ event: "end", won: true, hinted: true });
  expect(events[1]).toEqual({
    event: "hint",
    letter: expect.any(String),
    exact: expect.any(Boolean),
  });
  expect(me.json("stats").events[0].games).toMatchObject([
    { rounds: 1, wins: 1, hinted: 1, groups: [{ name: "perfect" }] },
  ]);
});

test("a guess cannot be undone, and --review confesses after the round", () => {
  const { me, command } = withWords("bat tab hum", "--length 3 --misses 3 --review");
  const { events } = me.json(command, ["z", "/undo", "a", "bat", "tab"]);
  expect(events.map(({ event }) => event)).toEqual([
    "start",
    "guess",
    "invalid",
    "guess",
    "guess",
    "guess",
    "end",
    "review",
  ]);
  expect(events[3]).toMatchObject({ wrong: ["z"], missesLeft: 2 });
  expect(events[7].turns[1]).toMatchObject({
    guess: "a",
    dodged: ["hum"],
    families: [{ pattern: "_a_", size: 2, kept: true }, { size: 1 }],
  });
  expect(me.json("stats").events).toMatchObject([{ games: [{ rounds: 1 }] }]);
});

test("a seed repeats a game, and each round of it is new", () => {
  const play = (seed) =>
    player()
      .json(`hangman --host fair --length 6 --misses 1 --seed ${seed}`, ["zzzzzz", "y", "zzzzzz"])
      .events.flatMap(({ word }) => word ?? []);
  expect(play("a")).toEqual(play("a"));
  expect(new Set([...play("a"), ...play("b")]).size).toBe(4);
});

test("the daily puzzle goes by the local date, and only a first try is shared", () => {
  const letters = [..."zqxjvkwfbyhupgmcdlnrtsoiae"];
  const me = player();
  const texts = () =>
    me.json("hangman --daily 2026-01-02", letters).events.filter(({ event }) => event === "share");
  expect([texts(), texts()]).toEqual([
    [{ event: "share", text: expect.stringContaining("#2") }],
    [],
  ]);
  const [east, west] = ["Etc/GMT-14", "Etc/GMT+12"].map(
    (TZ) => player({ TZ }).json("hangman --daily").events[0].text,
  );
  expect(east).not.toBe(west);
});

test("a bluff is sealed, called and opened", () => {
  const outcomes = ["1", "2", "3", "4", "5", "6"].map((seed) => {
    const { events } = player().json(`hangman --bluff --length 6 --misses 9 --seed ${seed}`, [
      ..."eaio",
      "/undo",
      "/call",
      ..."zqxjvkwfbyhu",
    ]);
    const find = (name) => events.find(({ event }) => event === name);
    expect(find("call").root).toBe(find("seal").root);
    expect(find("reckoning")).toMatchObject({
      verified: true,
      won: find("end").won,
      key: expect.stringMatching(/^[\da-f]{64}$/),
    });
    expect(find("undo")).toBeUndefined();
    return find("call").caught;
  });
  expect(new Set(outcomes).size).toBe(2);
});

test("solve", () => {
  const { me } = withWords("bat tab hum goad goal");
  expect(me.json("hangman solve --words w.txt --pattern GOA_").all).toEqual([
    { forcedMisses: 1, letter: expect.stringMatching(/^[dl]$/), exact: true, candidates: 2 },
  ]);
  expect(me.json("hangman solve --words w.txt --length 3 --wrong h").all).toMatchObject([
    { forcedMisses: 0, exact: true },
  ]);
  expect(me.json("hangman solve --length 6 --budget 100").all).toMatchObject([{ exact: false }]);
});

test("skipped entries are counted in one line on standard error", () => {
  const { me, command } = withWords("yo-yo it's 3rd cat");
  expect(me.run(command)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^w.txt: skipped 3 entries.*\n$/),
  });
});

test.each([
  ["--words missing.txt", "missing.txt: there is no such file"],
  ["--words folder", "folder: this is a folder"],
  ["--words empty.txt", "empty.txt: the list is empty"],
  ...["0", "-1", "2.5", "five", "1e9"].flatMap((value) => [
    [`--length=${value}`, "--length: "],
    [`--misses=${value}`, "--misses: "],
  ]),
  ["--host evil", 'no host "evil"'],
  ["--daily 2026-02-30", "not a date"],
  ["--daily 2999-01-01", "has not come yet"],
  ["--daily 2025-12-31", "The first is that of 2026-01-01"],
  ["--daily --length 5", "cannot be used with"],
  ["solve --pattern qqq_", "No word in the list fits qqq_"],
  ["solve --pattern _oo_ --wrong o", "No word in the list fits"],
  ["solve --length 4 --host fair", "--host is for playing"],
  ["solve", "Give --length or --pattern"],
])("hangman %s exits 2", (flags, message) => {
  const me = player();
  me.file("empty.txt", "");
  mkdirSync(join(me.folder, "folder"));
  expect(me.run(`hangman ${flags}`)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
