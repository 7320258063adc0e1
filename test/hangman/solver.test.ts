import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { at } from "../../src/core/lists.ts";
import { alphabetOf, lettersOf } from "../../src/core/text/letters.ts";
import { loadWords } from "../../src/hangman/node/words.ts";
import { hint, suggestMisses } from "../../src/hangman/rules/advice.ts";
import { keep, partition } from "../../src/hangman/rules/families.ts";
import { emptyBoard, type Position, positionOf } from "../../src/hangman/rules/position.ts";
import { forcedMisses, forcedMissesAfter } from "../../src/hangman/rules/solver/brute-force.ts";
import { solve } from "../../src/hangman/rules/solver/solve.ts";
import { parseWordList } from "../../src/hangman/rules/word-list.ts";

function start(words: readonly string[]): Position {
  return positionOf(words, emptyBoard(lettersOf(at(words, 0)).length));
}

function wordLists(letters: readonly string[], longest: number, most: number) {
  return fc.integer({ min: 1, max: longest }).chain((length) => {
    const word = fc.string({
      unit: fc.constantFrom(...letters),
      minLength: length,
      maxLength: length,
    });
    return fc.uniqueArray(word, { minLength: 1, maxLength: most, size: "max" });
  });
}

const hanzi = (count: number) =>
  Array.from({ length: count }, (_, i) => String.fromCodePoint(0x4e00 + i));

/** Brute force with a memo and no cuts, which reaches lists large enough to need every cut. */
function plainValue(position: Position, memo = new Map<string, number>()): number {
  if (position.candidates.length === 1) return 0;
  const key = position.candidates.join();
  const known = memo.get(key);
  if (known !== undefined) return known;
  const values = alphabetOf(position.candidates)
    .map((letter) => [letter, partition(position, letter)] as const)
    .filter(([, families]) => families.length > 1)
    .map(([letter]) => plainValueAfter(position, letter, memo));
  memo.set(key, Math.min(...values));
  return Math.min(...values);
}

function plainValueAfter(
  position: Position,
  letter: string,
  memo = new Map<string, number>(),
): number {
  const totals = partition(position, letter).map(
    (family) => Number(family.revealed === 0) + plainValue(keep(position, letter, family), memo),
  );
  return Math.max(...totals);
}

function expectSolved(position: Position): void {
  const memo = new Map<string, number>();
  const value = plainValue(position, memo);
  const solution = solve(position);
  expect(solution).toMatchObject({ forcedMisses: value, exact: true });
  expect(lettersOf(position.pattern)).not.toContain(solution.letter);
  expect(plainValueAfter(position, solution.letter ?? "", memo)).toBe(value);
}

describe("known answers", () => {
  test.each([
    ["cat", 0],
    ["goad goal", 1],
    ["bat tab", 0],
    ["bat tab hum", 1],
    ["bill fill hill kill mill", 4],
    ["buffed bussed buzzed", 2],
    ["λόγος λόφος", 1],
    ["कि की का", 2],
  ])("%s forces %i", (words, value) => {
    expect(solve(start(words.split(" ")))).toMatchObject({ forcedMisses: value, exact: true });
  });

  test("places 32 apart in a word of 64 letters are told apart", () => {
    const withB = (place: number) => `${"a".repeat(place)}b`.padEnd(64, "a");
    expect(solve(start([withB(31), withB(63)])).forcedMisses).toBe(0);
    expect(solve(start([withB(63), withB(63).replace("b", "c")])).forcedMisses).toBe(1);
  });

  test("a full pattern has no letter, and a known word has one that is still hidden", () => {
    const position = { pattern: "cat", wrong: [], candidates: ["cat"] };
    expect(solve(position)).toEqual({ forcedMisses: 0, letter: null, exact: true });
    expect(hint({ ...position, pattern: "c_t" }).letter).toBe("a");
  });

  test("the built-in list, by length", () => {
    const list = loadWords();
    const lengths = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
    const values = [12, 12, 11, 11, 10, 7, 5, 4, 3, 2];
    expect(lengths.map((length) => hint(start(list.words(length))))).toMatchObject(
      values.map((forcedMisses) => ({ forcedMisses, exact: true })),
    );
    expect(suggestMisses(list, 8)).toBe(9);
  });

  test("5,000 words of one letter force 4,999 misses, and the suggestion stops at the limit", () => {
    expect(solve(start(hanzi(5000)))).toMatchObject({ forcedMisses: 4999, exact: true });
    expect(suggestMisses(parseWordList(hanzi(5000).join(" ")), 1)).toBe(99);
  });
});

describe("the search agrees with brute force", () => {
  test("on tiny lists, where no whole word beats the best letter", () => {
    fc.assert(
      fc.property(wordLists([..."abcde"], 3, 7), (words) => {
        const position = start(words);
        const { forcedMisses: value, letter } = solve(position);
        expect(value).toBe(forcedMisses(position));
        expect(forcedMissesAfter(position, letter ?? "")).toBe(value);
        expect(forcedMissesAfter(position, at(words, 0))).toBeGreaterThanOrEqual(value);
      }),
    );
  });

  test("on lists of up to 40 words", () => {
    fc.assert(
      fc.property(wordLists([..."abcdefgh"], 4, 40), (words) => expectSolved(start(words))),
    );
  });

  test("after letters and whole words have been tried", () => {
    const letters = [..."abcdef"];
    fc.assert(
      fc.property(wordLists(letters, 4, 30), fc.constantFrom(...letters), (words, letter) => {
        const denied = words.slice(1, 3);
        const { pattern } = start(words);
        const position = positionOf(words, { pattern, wrong: denied });
        for (const family of partition(position, letter)) {
          if (family.pattern.includes("_")) expectSolved(keep(position, letter, family));
        }
      }),
    );
  });

  test("where letters have to share their bits", () => {
    // 30 letters that every word has push the others past the 32nd, onto each other's bits.
    const filler = hanzi(30);
    const lists = wordLists([..."abcdefg"], 3, 14);
    fc.assert(
      fc.property(lists, fc.nat(30), (words, cut) => {
        const padded = words.map((word) => filler.toSpliced(cut, 0, word).join(""));
        expect(solve(start(padded)).forcedMisses).toBe(plainValue(start(words)));
      }),
    );
    fc.assert(
      fc.property(wordLists(hanzi(45), 12, 6), (words) => expectSolved(start(words))),
      { numRuns: 40 },
    );
  });
});

describe("a budget", () => {
  test("that runs out leaves a true upper bound, and a letter that keeps to it", () => {
    fc.assert(
      fc.property(wordLists([..."abcdefg"], 4, 30), fc.nat(12_000), (words, budget) => {
        const position = start(words);
        const memo = new Map<string, number>();
        const { forcedMisses, letter, exact } = solve(position, budget);
        expect(plainValueAfter(position, letter ?? "", memo)).toBeLessThanOrEqual(forcedMisses);
        if (exact) expect(forcedMisses).toBe(plainValue(position, memo));
      }),
    );
  });

  test("that is small still gives a close bound", () => {
    const { forcedMisses, exact } = solve(start(loadWords().words(7)), 10_000_000);
    expect(exact).toBe(false);
    expect([10, 11]).toContain(forcedMisses);
  });
});
