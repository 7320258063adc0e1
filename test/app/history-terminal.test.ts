import { appendFileSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { player } from "../support/fibber.ts";

const GAME = "hangman --words w.txt --length 3 --misses 1";
const roundsOf = (me) => me.json("stats").all[0].games[0]?.rounds;
const ready = (env) => {
  const me = player(env);
  me.file("w.txt", "cat");
  return me;
};

test("history moves by file, and importing it twice is harmless", () => {
  const [me, released] = [player(), resolve("test/released/history-v1.jsonl")];
  expect(me.json(["history", "import", released]).all).toEqual([
    { event: "imported", added: 9, known: 0, damaged: 0 },
  ]);
  expect(me.json(["history", "import", released]).all).toEqual([
    { event: "imported", added: 0, known: 9, damaged: 0 },
  ]);
  expect(me.json("history export h.jsonl").all).toEqual([
    { event: "exported", file: "h.jsonl", entries: 9 },
  ]);
  expect(readFileSync(join(me.folder, "h.jsonl"), "utf8")).toBe(readFileSync(released, "utf8"));
  expect(me.json("stats").all[0].games[2]).toMatchObject({
    ...{ game: "race", rounds: 1, wins: 0, hinted: 0, streak: 0, bestStreak: 0 },
    groups: [{ name: "hard", rounds: 1, wins: 0, hinted: 0, streak: 0, bestStreak: 0 }],
  });
  expect([
    me.run("history export h.jsonl").status,
    me.run("history export home/history.jsonl --force").status,
  ]).toEqual([2, 2]);
});

test("programs that run at once and are killed lose no finished round", async () => {
  const me = ready();
  const playAndDie = (rounds) => {
    let left = rounds;
    return me.converse(GAME, (event, child) => {
      if (event.event === "end" && --left === 0) child.kill("SIGKILL");
      return left > 0 ? { guess: "cat", again: "y" }[event.for] : undefined;
    });
  };
  await Promise.all([10, 20, 30, 40].map(playAndDie));
  expect(roundsOf(me)).toBe(100);
});

test("a torn entry is kept and reported, and costs no other", () => {
  const me = ready();
  me.run(GAME, ["cat"]);
  appendFileSync(join(me.home, "history.jsonl"), '{"v":1,"id":"torn');
  me.run(GAME, ["cat"]);
  expect([roundsOf(me), me.run("stats").stderr]).toEqual([
    2,
    expect.stringContaining("1 damaged entry"),
  ]);
  expect(readFileSync(join(me.home, "history.jsonl"), "utf8")).toContain('"torn\n');
});

test("a home that cannot be written gives one warning, and the game goes on", () => {
  const { status, events, stderr } = ready({ FIBBER_HOME: "w.txt/home" }).json(GAME, [
    "cat",
    "y",
    "cat",
  ]);
  expect([status, events.filter(({ event }) => event === "end").length]).toEqual([0, 2]);
  expect(stderr).toMatch(/^Warning: nothing is being saved.*\n$/);
});

test("a stored round that was taken back counts no more, nor does its lesson", () => {
  const me = player();
  me.run(`history import ${me.file("h.jsonl", readFileSync("test/released/revised-v1.jsonl"))}`);
  expect(me.json("stats").all).toMatchObject([{ games: [{ rounds: 1, wins: 0 }] }]);
  expect(me.json("learned list").all).toMatchObject([{ item: "moth", known: false }]);
});

test("an export of over 256 MiB is imported", () => {
  const me = player();
  const [heading, entry] = readFileSync("test/released/history-v1.jsonl", "utf8").split("\n");
  me.file("big.jsonl", `${heading}\n`);
  const blank = `${" ".repeat(2 ** 24)}\n`;
  for (let i = 0; i < 16; i++) appendFileSync(join(me.folder, "big.jsonl"), blank);
  appendFileSync(join(me.folder, "big.jsonl"), entry);
  expect(me.json("history import big.jsonl").all).toMatchObject([{ added: 1, damaged: 0 }]);
});
