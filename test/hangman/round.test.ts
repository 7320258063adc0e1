import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  fair,
  greedy,
  guess,
  obscure,
  parseWordList,
  perfect,
  startRound,
  stingy,
  viewRound,
} from "../../src/app/library/hangman.ts";
import { unwrap } from "../../src/core/errors.ts";
import { spell } from "../../src/core/text/letters.ts";
import { groupByPattern, partition } from "../../src/hangman/rules/families.ts";
import { HOSTS } from "../../src/hangman/rules/hosts/all.ts";
import { replay, rewind } from "../../src/hangman/rules/round.ts";
import { describeLengths } from "../../src/hangman/rules/settings.ts";

function play(words, guesses, settings = {}) {
  const list = parseWordList(words);
  const start = startRound({ list, length: list.lengths[0], misses: 9, seed: "s", ...settings });
  return guesses.reduce((round, typed) => unwrap(guess(round, typed)), start);
}

describe("known answers", () => {
  test.each([
    ["this team look good eggs echo edge", greedy, "e", "____", 3],
    ["this team look good eggs echo edge", greedy, "eo", "_oo_", 2],
    ["bee end", greedy, "e", "e__", 1],
    ["deed else", greedy, "e", "_ee_", 1],
    ["bat tab hum", greedy, "a", "_a_", 2],
    ["bat tab hum", stingy, "a", "___", 1],
    ["bee see end", stingy, "e", "e__", 1],
  ])("%s: %#", (words, host, letters, pattern, candidates) => {
    const { position } = play(words, [...letters], { host });
    expect([position.pattern, position.candidates.length]).toEqual([pattern, candidates]);
  });

  test.each([greedy, stingy, obscure, perfect])("%o never loses goad and goal", (host) => {
    expect(viewRound(play("goad goal", [..."goal"], { host, misses: 1 }))).toMatchObject({
      status: "lost",
      word: "goad",
    });
    expect(viewRound(play("goad goal", [..."goad"], { host, misses: 1 }))).toMatchObject({
      status: "lost",
      word: "goal",
    });
  });

  test("obscure prefers uncommon words, but takes a miss that ends the round", () => {
    const settings = { host: obscure, isCommon: (word) => word !== "yak" && word !== "emu" };
    expect(play("dog hen pig yak", ["a"], settings).position.candidates).toEqual(["yak"]);
    expect(viewRound(play("dog yak", ["a"], { ...settings, misses: 1 })).word).toBe("dog");
  });

  test("a cheating host denies a whole word until it is the last", () => {
    for (const { host } of HOSTS.filter(({ name }) => name !== "fair")) {
      expect(viewRound(play("cat dog", ["cat"], { host }))).toMatchObject({
        status: "playing",
        missesLeft: 8,
      });
      expect(viewRound(play("cat dog", ["cat", "dog"], { host })).status).toBe("won");
    }
  });

  test("the fair host admits its word, and names it on a loss", () => {
    const settings = { host: fair, misses: 1 };
    const { secret } = play("cat dog hen", [], settings);
    expect(viewRound(play("cat dog hen", [secret], settings)).status).toBe("won");
    expect(viewRound(play("cat dog hen", ["z"], settings)).word).toBe(secret);
  });

  test("a loss can name any candidate", () => {
    const named = Array.from(
      { length: 40 },
      (_, seed) => viewRound(play("bat cat hat dog", ["o"], { misses: 1, seed: `${seed}` })).word,
    );
    expect(new Set(named)).toEqual(new Set(["bat", "cat", "hat"]));
  });
});

describe("guesses", () => {
  test.each([
    ["Cat", "c", "c__"],
    ["cat", " C ", "c__"],
    ["cat", "cat", "cat"],
    ["cafe\u0301", "é", "___é"],
    ["café", "E\u0301", "___é"],
    ["straße", "ß", "____ß_"],
    ["İzmir", "İ", "i̇____"],
    ["İzmir", "i", "___i_"],
    ["किताब", "कि", "कि__"],
    ["ΣΟΦΌΣ", "ς", "σ___ς"],
    ["σοφός", "ΣΟΦΌΣ", "σοφός"],
    ["𐐨𐐩", "𐐀", "𐐨_"],
    [`${"a".repeat(44)}b`, "b", `${"_".repeat(44)}b`],
  ])("in %s, %j shows %s", (word, typed, pattern) => {
    expect(viewRound(play(word, [typed]))).toMatchObject({ pattern, missesLeft: 9 });
  });

  test.each([
    ["1", "not-letters"],
    ["?!", "not-letters"],
    ["", "not-letters"],
    ["ab", "wrong-length"],
    ["C", "repeated"],
    ["z", "repeated"],
    ["cup", "repeated"],
    ["dog", "ruled-out"],
  ])("%j is rejected as %s", (typed, reason) => {
    expect(guess(play("cat", ["c", "z", "cup"]), typed)).toMatchObject({ ok: false, reason });
  });

  test("a finished round takes no guess", () => {
    expect(guess(play("cat", ["cat"]), "x")).toMatchObject({ reason: "over" });
  });

  test("a host that invents a family is refused", () => {
    expect(() => play("cat", ["c"], { host: ([family]) => ({ ...family }) })).toThrow(
      "one of the families",
    );
  });
});

test("lengths are described in runs", () => {
  expect(describeLengths([2, 3, 4, 6, 7, 45])).toBe("2 to 4, 6, 7 or 45");
});

const word = fc.stringMatching(/^[a-e]{3}$/);
const rounds = fc
  .record({
    words: fc.array(word, { minLength: 1, maxLength: 25 }),
    guesses: fc.array(fc.oneof(word, fc.constantFrom(..."abcdef")), { maxLength: 8 }),
    host: fc.constantFrom(...HOSTS.map(({ host }) => host)),
    misses: fc.integer({ min: 1, max: 5 }),
    seed: fc.string(),
  })
  .map(({ words, guesses, ...settings }) =>
    [...guesses, ..."abcde"].reduce(
      (round, typed) => guess(round, typed).value ?? round,
      play(words.join(" "), [], settings),
    ),
  );

test("the word named at the end fits every answer given", () => {
  const law = fc.property(rounds, (round) => {
    const { word } = viewRound(round);
    expect(round.settings.list.words(3)).toContain(word);
    const tried = new Set();
    for (const { guess, kept } of round.turns) {
      tried.add(guess);
      const honest = tried.has(word)
        ? word
        : [...word].map((letter) => (tried.has(letter) ? letter : "_")).join("");
      expect(kept.pattern).toBe(honest);
    }
  });
  fc.assert(law, { numRuns: 400 });
});

test("a round is rebuilt from its answers, and rewinds to where it began", () => {
  const law = fc.property(rounds, (round) => {
    const answers = round.turns.map(({ guess, kept }) => ({ guess, pattern: kept.pattern }));
    expect(viewRound(replay({ ...round.settings, host: stingy }, answers))).toEqual(
      viewRound(round),
    );
    expect(viewRound(rewind(round, 0))).toEqual({
      pattern: "___",
      wrong: [],
      missesLeft: round.settings.misses,
      status: "playing",
    });
  });
  fc.assert(law);
});

test("masks find the same families as the obvious version", () => {
  const letter = fc.constantFrom("a", "b", "é", "σ", "i\u0307", "i");
  const words = fc.integer({ min: 1, max: 33 }).chain((length) =>
    fc.array(fc.array(letter, { minLength: length, maxLength: length }), {
      minLength: 1,
      maxLength: 3,
    }),
  );
  const plain = fc.array(
    word.map((text) => [...text]),
    { minLength: 1 },
  );
  const law = fc.property(fc.oneof(words, plain), letter, (words, guess) => {
    const position = {
      pattern: "_".repeat(words[0].length),
      wrong: [],
      candidates: words.map(spell),
    };
    const families = partition(position, guess).map(({ pattern, words }) => [pattern, words]);
    expect(new Map(families)).toEqual(groupByPattern(position, guess));
  });
  fc.assert(law, { numRuns: 500 });
});
