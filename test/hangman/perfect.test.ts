import fc from "fast-check";
import { expect, test } from "vitest";

import { unwrap } from "../../src/core/errors.ts";
import { at } from "../../src/core/lists.ts";
import { loadWords } from "../../src/hangman/node/words.ts";
import { hint } from "../../src/hangman/rules/advice.ts";
import { type Family, keep } from "../../src/hangman/rules/families.ts";
import { perfect } from "../../src/hangman/rules/hosts/perfect.ts";
import { guess, type Round, startRound, viewRound } from "../../src/hangman/rules/round.ts";
import { forcedMisses } from "../../src/hangman/rules/solver/brute-force.ts";
import { parseWordList, type WordList } from "../../src/hangman/rules/word-list.ts";

function begin(list: WordList, length: number, misses: number, seed = "seed"): Round {
  return startRound({ list, length, misses, seed, host: perfect });
}

function answers(words: string, misses: number, letter: string): string[] {
  const list = parseWordList(words);
  return Array.from({ length: 90 }, (_, seed) => {
    const round = begin(list, at(list.lengths, 0), misses, `${seed}`);
    return unwrap(guess(round, letter)).position.pattern;
  });
}

test("keeps hum, where the largest family could be beaten", () => {
  expect(new Set(answers("bat tab hum", 1, "a"))).toEqual(new Set(["___"]));
});

test("draws evenly among equal families, and the same for the same seed", () => {
  const draw = () => answers("abc abd bac bad bca bda cba", 5, "a");
  const patterns = draw();
  for (const pattern of ["a__", "_a_", "__a"]) {
    expect(patterns.filter((drawn) => drawn === pattern).length).toBeGreaterThan(15);
  }
  expect(draw()).toEqual(patterns);
});

test("counts all families that win as equal", () => {
  const patterns = answers("bat cat fat hat mat dog fog", 2, "a");
  expect(new Set(patterns)).toEqual(new Set(["___", "_a_"]));
});

test("always keeps a family that brute force finds no worse than the others", () => {
  const letters = [..."abcde"];
  const word = fc.string({ unit: fc.constantFrom(...letters), minLength: 3, maxLength: 3 });
  const lists = fc.uniqueArray(word, { minLength: 2, maxLength: 16, size: "max" });
  const orders = fc.shuffledSubarray(letters, { minLength: letters.length });
  fc.assert(
    fc.property(lists, orders, fc.integer({ min: 1, max: 4 }), (words, order, misses) => {
      let round = begin(parseWordList(words.join(" ")), 3, misses, order.join(""));
      for (const letter of order) {
        if (viewRound(round).status === "playing") round = unwrap(guess(round, letter));
      }
      for (const { before, guess, families, kept, missesBefore } of round.turns) {
        const worth = (family: Family) => {
          const miss = Number(family.revealed === 0);
          return Math.min(missesBefore, miss + forcedMisses(keep(before, guess, family)));
        };
        expect(worth(kept)).toBe(Math.max(...families.map(worth)));
      }
    }),
    { numRuns: 200 },
  );
});

test.each([
  [7, "lost"],
  [8, "won"],
])("with %i misses at eight letters, a player who follows the hints has %s", (misses, status) => {
  let round = begin(loadWords(), 8, misses);
  while (viewRound(round).status === "playing") {
    round = unwrap(guess(round, hint(round.position).letter ?? ""));
  }
  expect(viewRound(round).status).toBe(status);
});
