import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { merkleRoot } from "../../src/merkle/rules/root.ts";
import { player } from "../support/fibber.ts";

const folder = mkdtempSync(join(tmpdir(), "fibber-examples-"));
const built = (name) => join(folder, `${name}.js`);

// As docs/teachers.md says to, but into another folder.
beforeAll(() => {
  writeFileSync(join(folder, "package.json"), '{"type":"module"}');
  const tsc = "node_modules/typescript/bin/tsc";
  execFileSync(process.execPath, [tsc, "-p", "examples", "--outDir", folder]);
});
afterAll(() => rmSync(folder, { recursive: true }));

function run(name, args, lines = []) {
  const input = lines.map((line) => `${line}\n`).join("");
  const options = { input, encoding: "utf8", timeout: 60_000 } as const;
  return spawnSync(process.execPath, [built(name), ...args], options);
}

function data(text) {
  writeFileSync(join(folder, "data.txt"), text);
  return join(folder, "data.txt");
}

test("the examples import only Node", () => {
  const files = readdirSync("examples").filter((name) => name.endsWith(".ts"));
  const sources = files.map((name) => readFileSync(join("examples", name), "utf8")).join("");
  expect(files).toHaveLength(3);
  expect(new Set(sources.match(/(?<=^import .* from ").{5}/gm))).toEqual(new Set(["node:"]));
});

describe("hangman", () => {
  const play = (words, ...lines) => run("hangman", [data(words), "--debug"], lines).stdout;
  const boards = (text) => text.match(/(?<=^(Word|Candidates): ).*/gm);

  test("it passes fibber check, keeping the largest family", () => {
    const words = resolve("test/check/students/words.txt");
    const flags = ["--words", words, "--strategy", "largest"];
    const command = ["--", process.execPath, built("hangman"), words];
    const { status, stdout } = player().run(["check", "hangman", "--json", ...flags, ...command]);
    const results = [...stdout.matchAll(/"requirement".*?"result":"(\w+)"/g)].map(
      ([, result]) => result,
    );
    expect([status, results], stdout).toEqual([0, Array(8).fill("pass")]);
  });

  test.each([
    ["this team look good eggs echo edge", 4, "eo", ["_ _ _ _", "3", "_ o o _", "2"]],
    ["bee end", 3, "e", ["e _ _", "1"]],
    ["deed else", 4, "e", ["_ e e _", "1"]],
    ["\ufeffÉté,e\u0301te\u0301;yo-yo\r\n", 3, "É", ["é _ é", "1"]],
  ])("of %j it keeps the greedy host's family", (words, length, guesses, shown) => {
    expect(boards(play(words, length, 9, ...guesses)).slice(2)).toEqual(shown);
  });

  test("it asks again for free, denies a whole word, and starts the next round afresh", () => {
    const first = ["7", "4", "0", "1", "g", "g", "3", "bold", "o", "a", "goad", "maybe", "y"];
    const text = play("goad goal", ...first, "", "2", "goal", "goad", "n");
    expect(text.match(/Choose from.*|Type .*|You .*|The board.*/g)).toEqual([
      "Choose from 4.",
      "Type a whole number from 1 to 99.",
      "You have already guessed that.",
      "Type one letter, or the whole word.",
      "The board rules that word out.",
      "You lose. The word was goal.",
      "Type y or n.",
      "You win! The word was goad.",
    ]);
  });
});

describe("guessing-game", () => {
  const TABLE =
    "4\n2\nDoes it fly?\nDoes it have fur?\nbat y y\ncrow y n\npolar bear n y\nowl y n\n";

  test("it passes fibber check, twins and all", () => {
    const deck = data(TABLE);
    const command = ["--", process.execPath, built("guessing-game"), deck];
    const { status, stdout } = player().run(["check", "twenty", "--deck", deck, ...command]);
    expect(status, stdout).toBe(0);
  });

  test("it prints an untidy file back, and sorts as Fibber does", () => {
    const untidy = `\ufeff${TABLE.replaceAll("\n", " \r\n").replaceAll(" y", "   y")}\r\n`;
    expect(run("guessing-game", [data(untidy), "--print"]).stdout).toBe(TABLE);
    expect(run("guessing-game", ["data/zoo.txt", "--print-sorted"]).stdout).toBe(
      player().run("deck sort zoo").stdout,
    );
  });

  test("it asks again, offers twins in turn, and is then stumped", () => {
    expect(run("guessing-game", [data(TABLE)], ["?", "y", "n", "n", "n"]).stdout).toMatch(
      /Type y or n.*Is it crow.*Is it owl.*stumped/s,
    );
  });
});

test.each([
  ["hangman", "1 2 3", "no words"],
  ["guessing-game", "2\n1\nBig?\ncat n\n", "3 more lines"],
  ["guessing-game", "1\n1\nBig?\ncat x\n", '"cat x"'],
])("%s names what is wrong with %j", (name, text, cause) => {
  expect(run(name, [data(text)])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

describe("merkle-race", () => {
  const ROOT = merkleRoot([..."aaaa"]);
  const grabs = (text, thread) => text.split(`The ${thread} grabs`).length - 1;

  /** The sleeps are truly random, so it races until one ends this way. */
  function raceUntil(ending, prediction) {
    for (let tries = 0; tries < 60; tries++) {
      const { status, stdout } = run("merkle-race", ["200"], [prediction, ..."aaaaaaa"]);
      expect(status).toBe(0);
      if (stdout.includes(ending)) return stdout;
    }
    throw new Error(`No race ended with "${ending}".`);
  }

  test("it is won, with a tree of seven nodes", () => {
    const text = raceUntil(`You win: ${ROOT}`, ` 0x${ROOT.toUpperCase()}`);
    expect([grabs(text, "builder"), text.match(/^ *[\da-f]{64}$/gm).length]).toEqual([4, 7]);
    expect(grabs(text, "rogue")).toBeLessThan(3);
  });

  test("it is lost on three strikes, and on another root", () => {
    expect(grabs(raceUntil("3 strikes: you lost!", "a a a a"), "rogue")).toBe(3);
    expect(raceUntil("The roots differ", "word1 word2 word3 word4")).toContain("0264d08de65fcd9e");
  });

  test("each piped word is grabbed once, and it ends when they run out", () => {
    const { status, stdout } = run("merkle-race", ["200"], [ROOT, "x", "", "é y"]);
    expect([status, stdout.match(/(?<=grabs ").*(?=")/g).sort()]).toEqual([0, ["x", "é y"]]);
  });
});
