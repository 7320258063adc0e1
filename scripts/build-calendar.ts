/**
 * Writes the calendar of daily puzzles. It takes minutes, so its output is committed. Read "Changing
 * the puzzles" in docs/daily.md first: days that have been released must not change.
 */
import { writeFileSync } from "node:fs";
import { pick, seededRandom } from "../src/core/random.ts";
import { BLANK, blanksIn } from "../src/core/text/letters.ts";
import { isCommon, loadWords } from "../src/hangman/node/words.ts";
import type { DailyProblem } from "../src/hangman/rules/daily/calendar.ts";
import { commonShare, exactValue } from "../src/hangman/rules/daily/everyday.ts";
import { type Position, positionOf } from "../src/hangman/rules/position.ts";
import { compose } from "./calendar/composer.ts";
import { defeatsHabits } from "./calendar/habit.ts";

const CYCLE_DAYS = 730;
/** More than the cycle needs, so that its last days still have a choice. */
const POOL = 820;
const LENGTHS = [3, 4, 5, 6, 7];
const BLANKS = { fewest: 2, most: 4 };
const CANDIDATES = { fewest: 6, most: 16 };
const FORCED_MISSES = { fewest: 2, most: 4 };
const MOST_WRONG_LETTERS = 9;
const COMMON_SHARE = 0.7;
/** Two puzzles are too alike if they share this much of all their candidates. */
const OVERLAP = 0.7;
/** A pattern does not come back within this many days. */
const PATTERN_DAYS = 14;
const MOST_OF_A_PATTERN = 30;

interface Drawn extends DailyProblem {
  readonly candidates: readonly string[];
}

const list = loadWords();
const random = seededRandom("calendar");

function within({ fewest, most }: typeof BLANKS, number: number): boolean {
  return number >= fewest && number <= most;
}

/** Every pattern with a few blanks, and enough common words to make a puzzle. */
function startingPositions(): Position[] {
  const fitting = new Map<string, string[]>();
  for (const word of LENGTHS.flatMap((length) => list.words(length))) {
    const letters = [...new Set(word)];
    for (let shown = 1; shown < 2 ** letters.length; shown++) {
      const show = (letter: string) => ((shown >> letters.indexOf(letter)) & 1 ? letter : BLANK);
      const pattern = [...word].map(show).join("");
      if (!within(BLANKS, blanksIn(pattern))) continue;
      if (!fitting.get(pattern)?.push(word)) fitting.set(pattern, [word]);
    }
  }
  return [...fitting]
    .filter(([, words]) => words.filter(isCommon).length >= COMMON_SHARE * CANDIDATES.fewest)
    .map(([pattern, candidates]) => ({ pattern, wrong: [], candidates }));
}

/** The positions on the way as letters that `word` lacks are missed, each ruling out a rare word. */
function* narrowings({ pattern, candidates }: Position, word: string): Generator<Position> {
  let rare = candidates.filter((candidate) => !isCommon(candidate));
  for (let wrong: string[] = []; wrong.length < MOST_WRONG_LETTERS; ) {
    const victim = pick(rare.length > 0 ? rare : candidates, random);
    const letters = [...victim].filter((letter) => !word.includes(letter));
    if (letters.length === 0) return;
    const letter = pick(letters, random);
    wrong = [...wrong, letter];
    candidates = candidates.filter((candidate) => !candidate.includes(letter));
    rare = rare.filter((candidate) => !candidate.includes(letter));
    if (candidates.length < CANDIDATES.fewest) return;
    if (candidates.length <= CANDIDATES.most) yield { pattern, wrong, candidates };
  }
}

function isAlike(some: readonly string[], others: readonly string[]): boolean {
  const shared = some.filter((word) => others.includes(word)).length;
  return shared >= OVERLAP * (some.length + others.length - shared);
}

/** Puzzles of common words that habit loses, no two of them alike. */
function drawPool(): Drawn[] {
  // A pattern is drawn as often as it has common words.
  const games = startingPositions().flatMap((start) =>
    start.candidates.filter(isCommon).map((word) => ({ start, word })),
  );
  const pool: Drawn[] = [];
  const seen = new Set<string>();
  while (pool.length < POOL) {
    const { start, word } = pick(games, random);
    if (pool.filter(({ board }) => board.pattern === start.pattern).length >= MOST_OF_A_PATTERN)
      continue;
    for (const position of narrowings(start, word)) {
      const { candidates, ...board } = position;
      const key = `${board.pattern} ${candidates}`;
      if (commonShare(candidates, isCommon) < COMMON_SHARE || seen.has(key)) continue;
      seen.add(key);
      const forcedMisses = exactValue(position);
      if (!within(FORCED_MISSES, forcedMisses) || !defeatsHabits(position, forcedMisses)) continue;
      if (pool.some((other) => isAlike(candidates, other.candidates))) continue;
      pool.push({ board, forcedMisses, candidates });
    }
  }
  return pool;
}

/** Deals the pool out over the cycle, which follows both `once` and its own end. */
function deal(pool: readonly Drawn[], once: readonly DailyProblem[]): DailyProblem[] {
  const old = once.map(({ board }) => positionOf(list.words(board.pattern.length), board));
  const left = new Set(
    pool.filter(({ candidates }) => !old.some((other) => isAlike(candidates, other.candidates))),
  );
  const cycle: DailyProblem[] = [];
  while (cycle.length < CYCLE_DAYS) {
    const near = [
      ...[...once, ...cycle].slice(-PATTERN_DAYS),
      ...cycle.slice(0, Math.max(0, cycle.length + PATTERN_DAYS + 1 - CYCLE_DAYS)),
    ].map(({ board }) => board.pattern);
    const next = pick(
      [...left].filter(({ board }) => !near.includes(board.pattern)),
      random,
    );
    left.delete(next);
    cycle.push(next);
  }
  return cycle;
}

function lineOf({ board, forcedMisses }: DailyProblem): string {
  return `${board.pattern} ${board.wrong.join("")} ${forcedMisses}`;
}

const pool = drawPool();
const firstDay = Date.parse("2026-01-01") / 86_400_000;
const once = Array.from({ length: 365 }, (_, day) => compose(list, firstDay + day));
const calendar = { once: once.map(lineOf), cycle: deal(pool, once).map(lineOf) };
writeFileSync("src/hangman/rules/daily/calendar.json", `${JSON.stringify(calendar, null, 2)}\n`);
