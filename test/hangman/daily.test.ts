import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";

import { InputError, unwrap } from "../../src/engine/errors.ts";
import { hint } from "../../src/engine/hangman/advice.ts";
import {
  dailyPuzzle,
  dailySettings,
  type Puzzle,
  shareText,
} from "../../src/engine/hangman/daily.ts";
import type { Position } from "../../src/engine/hangman/position.ts";
import { reviewRound } from "../../src/engine/hangman/review.ts";
import { guess, type Round, startRound, viewRound } from "../../src/engine/hangman/round.ts";
import { parseWordList } from "../../src/engine/hangman/word-list.ts";
import { movesOf } from "../../src/engine/history/entries.ts";
import { at, best } from "../../src/engine/lists.ts";
import { loadWords } from "../../src/node/words.ts";

const list = loadWords();

function play(puzzle: Puzzle, choose: (position: Position) => string, seed?: string): Round {
  const settings = dailySettings(list, puzzle);
  let round = startRound({ ...settings, seed: seed ?? settings.seed });
  while (viewRound(round).status === "playing")
    round = unwrap(guess(round, choose(round.position)));
  return round;
}

const untried = ({ pattern, wrong }: Position) =>
  [..."etaoinshrdlcumwfgypbvkjxqz"].filter((letter) => ![...pattern, ...wrong].includes(letter));
const byEnglish = (position: Position) => at(untried(position), 0);
const byCandidates = (position: Position) =>
  best(untried(position), (letter) => [
    position.candidates.filter((word) => word.includes(letter)).length,
  ]);
const byHints = (position: Position) => hint(position).letter ?? "";

// If one of these fails, a past puzzle has changed: see "Changing the list" in docs/solver.md.
describe("past puzzles stay as they were", () => {
  test("the words that they draw on", () => {
    const words = list.lengths
      .filter((length) => length >= 3)
      .flatMap((length) => list.words(length));
    expect(createHash("sha256").update(words.sort().join("\n")).digest("hex")).toBe(
      "2b038616c1a7b616c45f9bb8e4c84ca25f2002a902327ac6f2288f2128e019bc",
    );
  });

  test.each([
    ["1969-07-20", null, "___w", "eucmis", 4],
    ["2024-02-29", null, "_ie_", "tg", 5],
    ["2026-01-01", 1, "_ra__", "dcgupb", 4],
    ["2026-01-02", 2, "f___t", "bde", 3],
    ["2026-07-04", 185, "_ra__s", "lomien", 3],
    ["2026-12-25", 359, "s__t", "mhi", 4],
  ])("%s", (date, number, pattern, wrong, misses) => {
    const board = { pattern, wrong: [...wrong] };
    expect(dailyPuzzle(list, date)).toEqual({
      date,
      number,
      board,
      length: pattern.length,
      misses,
    });
  });
});

test("through a whole cycle of days, thought wins, habit loses and no pattern comes twice", () => {
  const puzzles = Array.from({ length: 23 }, (_, day) =>
    dailyPuzzle(list, `2026-03-${String(day + 1).padStart(2, "0")}`),
  );
  expect(new Set(puzzles.map(({ board }) => board.pattern)).size).toBe(puzzles.length);
  for (const puzzle of puzzles) {
    const solved = play(puzzle, byHints);
    expect(viewRound(solved)).toMatchObject({ status: "won", missesLeft: 1 });
    expect(reviewRound(solved).turns.some(({ hostGuessed }) => hostGuessed)).toBe(false);
    for (const seed of "abcd") {
      expect(viewRound(play(puzzle, byEnglish, seed)).status).toBe("lost");
      expect(viewRound(play(puzzle, byCandidates, seed)).status).toBe("lost");
    }
  }
});

test.each(["2026-02-29", "2026-13-01", "2026-1-1", "today", "", "2026-01-01T00:00"])(
  "%j is not a date",
  (date) => expect(() => dailyPuzzle(list, date)).toThrow(InputError),
);

test("a list without a puzzle is refused", () => {
  expect(() => dailyPuzzle(parseWordList("goad goal"), "2026-01-01")).toThrow(InputError);
});

test("the result to share has a number, shapes and no letter of the game", () => {
  const puzzle = dailyPuzzle(list, "2026-01-01");
  expect(shareText(puzzle, { ...movesOf(play(puzzle, byHints)), won: true, hinted: true })).toMatch(
    /^Fibber Hangman #1: solved with a hint, \d\/\d misses\n[✅❌]+$/u,
  );
  expect(
    shareText(
      { ...puzzle, number: null },
      { ...movesOf(play(puzzle, byEnglish)), won: false, hinted: false },
    ),
  ).toMatch(/^Fibber Hangman 2026-01-01: not solved, (\d)\/\1 misses\n[✅❌]*❌$/u);
});
