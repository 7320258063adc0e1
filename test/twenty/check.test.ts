import fc from "fast-check";
import { expect, test } from "vitest";

import { checkDeck, findTwins } from "../../src/twenty/rules/check.ts";
import type { Deck } from "../../src/twenty/rules/deck.ts";

function deckOf(rows: number[][]): Deck {
  return {
    questions: (rows[0] ?? []).map((_, q) => `q${q}`),
    items: rows.map((answers, row) => ({ name: `i${row}`, aliases: [], weight: 1, answers })),
  };
}

test("twins are the groups of rows that round alike", () => {
  const cell = fc.constantFrom(0, 0.5, 0.75, 1, Number.NaN);
  const rows = fc.array(fc.tuple(cell, cell, cell));
  fc.assert(
    fc.property(rows, fc.nat(40), (rows, gap) => {
      const deck = deckOf(rows.map(([first, ...rest]) => [first, ...Array(gap).fill(1), ...rest]));
      const groups = new Map<string, string[]>();
      rows.forEach((row, i) => {
        const rounded = row.map((cell) => cell > 0.5).join();
        groups.set(rounded, [...(groups.get(rounded) ?? []), `i${i}`]);
      });
      expect(findTwins(deck)).toEqual([...groups.values()].filter((group) => group.length > 1));
    }),
  );
});

test("useless questions are named, with the reason", () => {
  const deck = deckOf([
    [1, 0, 0.9, 1, 0, NaN, 1],
    [0, 1, 0.2, 1, 0.1, NaN, 1],
    [0, 1, 0, NaN, 0, NaN, 0],
  ]);
  expect(checkDeck(deck).useless).toEqual([
    { question: "q1", why: 'it is the opposite of "q0"' },
    { question: "q2", why: 'it has the same answers as "q0"' },
    { question: "q3", why: "no item says no" },
    { question: "q4", why: "no item says yes" },
    { question: "q5", why: "no item has an answer" },
  ]);
});

test("a deck that counts in binary is sound, and takes its bits and a guess", () => {
  const rows = Array.from({ length: 32 }, (_, row) => [0, 1, 2, 3, 4].map((q) => (row >> q) & 1));
  const { turns, ...rest } = checkDeck(deckOf(rows));
  expect(rest).toEqual({ twins: [], useless: [], found: 1 });
  expect(turns).toBeCloseTo(6, 0);
});

test("of 40 items that are all alike, half are found", () => {
  const report = checkDeck(deckOf(Array(40).fill([1])));
  expect(report).toMatchObject({ found: 0.5, turns: (10.5 + 20) / 2 });
});

test("an empty deck has nothing to report", () => {
  expect(checkDeck(deckOf([]))).toEqual({ twins: [], useless: [], turns: 0, found: 0 });
});
