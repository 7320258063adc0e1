import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { compose } from "../../scripts/calendar/composer.ts";
import { defeatsHabits } from "../../scripts/calendar/habit.ts";
import { InputError, unwrap } from "../../src/core/errors.ts";
import { at, best } from "../../src/core/lists.ts";
import { isCommon, loadWords } from "../../src/hangman/node/words.ts";
import { hint } from "../../src/hangman/rules/advice.ts";
import {
  dailyPuzzle,
  dailySettings,
  type Puzzle,
  shareText,
} from "../../src/hangman/rules/daily/puzzle.ts";
import { promiseOf } from "../../src/hangman/rules/daily/wording.ts";
import { movesOf } from "../../src/hangman/rules/entry.ts";
import { type Position, positionOf } from "../../src/hangman/rules/position.ts";
import { reviewRound } from "../../src/hangman/rules/review.ts";
import { guess, type Round, startRound, viewRound } from "../../src/hangman/rules/round.ts";
import { solve } from "../../src/hangman/rules/solver/solve.ts";
import { parseWordList } from "../../src/hangman/rules/word-list.ts";

const list = loadWords();

function play(puzzle: Puzzle, choose: (position: Position) => string, seed?: string): Round {
  const settings = dailySettings(list, puzzle);
  let round = startRound({ ...settings, isCommon, seed: seed ?? settings.seed });
  while (viewRound(round).status === "playing")
    round = unwrap(guess(round, choose(round.position)));
  return round;
}

const digest = (text) => createHash("sha256").update(text).digest("hex");
const DAY_MS = 86_400_000;
const puzzlesFrom = (date, length) =>
  Array.from({ length }, (_, day) =>
    dailyPuzzle(new Date(Date.parse(date) + day * DAY_MS).toISOString().slice(0, 10)),
  );
const lineOf = ({ board, misses }) => `${board.pattern} ${board.wrong.join("")} ${misses}`;

const untried = ({ pattern, wrong }: Position) =>
  [..."etaoinshrdlcumwfgypbvkjxqz"].filter((letter) => ![...pattern, ...wrong].includes(letter));
const byEnglish = (position: Position) => at(untried(position), 0);
const byCandidates = (position: Position) =>
  best(untried(position), (letter) => [
    position.candidates.filter((word) => word.includes(letter)).length,
  ]);
const byHints = (position: Position) => hint(position).letter ?? "";

// If one of these fails, a past puzzle has changed: see "Changing the puzzles" in docs/daily.md.
describe("past puzzles stay as they were", () => {
  test("the words that they draw on", () => {
    const words = list.lengths
      .filter((length) => length >= 3)
      .flatMap((length) => list.words(length));
    expect(digest(words.sort().join("\n"))).toBe(
      "2b038616c1a7b616c45f9bb8e4c84ca25f2002a902327ac6f2288f2128e019bc",
    );
  });

  test("every day of 2026, as the first release composed it", () => {
    expect(digest(puzzlesFrom("2026-01-01", 365).map(lineOf).join("\n"))).toBe(
      "d74e48a32a2178a292a1594ed6d09b1c25ea62130cedc3355bd0780cc2177cce",
    );
    const { board, misses } = dailyPuzzle("2026-12-31");
    expect(compose(list, Date.parse("2026-12-31") / DAY_MS)).toEqual({
      board,
      forcedMisses: misses - 1,
    });
  });

  test("every day of the cycle, and which words are common", () => {
    expect(digest(puzzlesFrom("2027-01-01", 730).map(lineOf).join("\n"))).toBe(
      "48f534588d84bd28c225892ca94447616c88770b766d011059ebd474d37d3acd",
    );
    const words = [3, 4, 5, 6, 7].flatMap((length) => list.words(length)).filter(isCommon);
    expect(digest(words.sort().join("\n"))).toBe(
      "277a0ddb36c969ab603baf91b131833d43ea4671713726f921cc67574557fef1",
    );
  });

  test.each([
    ["2026-01-01", 1, "_ra__", "dcgupb", 4],
    ["2026-01-02", 2, "f___t", "bde", 3],
    ["2026-07-04", 185, "_ra__s", "lomien", 3],
    ["2026-12-25", 359, "s__t", "mhi", 4],
  ])("%s", (date, number, pattern, wrong, misses) => {
    const board = { pattern, wrong: [...wrong] };
    expect(dailyPuzzle(date)).toEqual({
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
    dailyPuzzle(`2026-03-${String(day + 1).padStart(2, "0")}`),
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

describe("from 2027", () => {
  // The whole of 2026, the cycle, and a year of its second turn.
  const puzzles = puzzlesFrom("2026-01-01", 365 + 730 + 365);
  const cycle = puzzles.slice(365, 365 + 730);
  const positions = new Map();
  const positionIn = (puzzle) => {
    const line = lineOf(puzzle);
    if (!positions.has(line))
      positions.set(line, positionOf(list.words(puzzle.length), puzzle.board));
    return positions.get(line);
  };

  test("no set of candidates comes back within 365 days, nor a pattern within 14", () => {
    const lastSeen = new Map();
    for (const [day, puzzle] of puzzles.entries()) {
      const { candidates, pattern } = positionIn(puzzle);
      for (const [key, days] of [
        [candidates.toSorted().join(), 365],
        [pattern, 14],
      ]) {
        if (day >= 365)
          expect(day - (lastSeen.get(key) ?? -999), puzzle.date).toBeGreaterThan(days);
        lastSeen.set(key, day);
      }
    }
  });

  test("each day has everyday words, exactly enough misses, and is lost by habit", () => {
    for (const puzzle of cycle) {
      const position = positionIn(puzzle);
      const { candidates } = position;
      expect(
        candidates.filter(isCommon).length / candidates.length,
        puzzle.date,
      ).toBeGreaterThanOrEqual(0.7);
      expect(solve(position), puzzle.date).toMatchObject({
        forcedMisses: puzzle.misses - 1,
        exact: true,
      });
      expect(defeatsHabits(position, puzzle.misses - 1), puzzle.date).toBe(true);
    }
  });

  test("thought wins with nothing to spare, habit loses, and the host names a common word if it can", () => {
    for (const puzzle of cycle.filter((_, day) => day % 5 === 0)) {
      expect(viewRound(play(puzzle, byHints))).toMatchObject({ status: "won", missesLeft: 1 });
      for (const lost of [play(puzzle, byEnglish), play(puzzle, byCandidates)]) {
        const { status, word } = viewRound(lost);
        expect([status, isCommon(word)]).toEqual(["lost", lost.position.candidates.some(isCommon)]);
      }
    }
  });

  test("of equal answers the host gives the one with a common word, but never a weaker one", () => {
    const kept = (words, common, letter) => {
      const board = { pattern: "__t", wrong: [] };
      const settings = dailySettings(parseWordList(words), { ...cycle[0], board, length: 3 });
      const round = startRound({ ...settings, isCommon: (word) => word === common });
      return unwrap(guess(round, letter)).position.candidates;
    };
    expect(kept("act cat", "act", "a")).toEqual(["act"]);
    expect(kept("act cat", "cat", "a")).toEqual(["cat"]);
    expect(kept("bat cat", "bat", "b")).toEqual(["cat"]);
  });

  test("any later date has a puzzle", () => {
    expect(lineOf(dailyPuzzle("2028-12-31"))).toBe(lineOf(cycle[0]));
    expect(cycle.map(lineOf)).toContain(lineOf(dailyPuzzle("9999-12-31")));
  });
});

test.each(["2026-02-29", "2026-13-01", "2026-1-1", "today", "", "2026-01-01T00:00"])(
  "%j is not a date",
  (date) => expect(() => dailyPuzzle(date)).toThrow(InputError),
);

test.each(["1969-07-20", "2024-02-29", "2025-12-31"])("%s is before the first puzzle", (date) =>
  expect(() => dailyPuzzle(date)).toThrow("The first is that of 2026-01-01"),
);

test("what the greeting promises is so: best play takes every miss but the last", () => {
  const puzzle = dailyPuzzle("2026-01-01");
  const taken = puzzle.misses - viewRound(play(puzzle, byHints)).missesLeft;
  expect(promiseOf(puzzle.misses)).toContain(`best play takes ${taken} misses, and one more loses`);
});

test("the composer refuses a list without a puzzle", () => {
  expect(() => compose(parseWordList("goad goal"), 20_000)).toThrow(InputError);
});

test("the result to share has a number, shapes and no letter of the game", () => {
  const puzzle = dailyPuzzle("2026-01-01");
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
