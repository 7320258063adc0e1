/**
 * Composes the puzzle of a day of 2026: draws boards until one is worth solving. Those days are
 * fixed, so it may depend on the list, the day and exact values, and on nothing else.
 */

import { InputError } from "../../src/core/errors.ts";
import { pick, type Random, seededRandom } from "../../src/core/random.ts";
import { BLANK } from "../../src/core/text/letters.ts";
import type { DailyProblem } from "../../src/hangman/rules/daily/calendar.ts";
import { exactValue } from "../../src/hangman/rules/daily/everyday.ts";
import type { Position } from "../../src/hangman/rules/position.ts";
import type { WordList } from "../../src/hangman/rules/word-list.ts";
import { familiarityIn } from "./familiarity.ts";
import { defeatsHabits } from "./habit.ts";

interface Range {
  readonly fewest: number;
  readonly most: number;
}

const LETTERS: Range = { fewest: 4, most: 6 };
const BLANKS: Range = { fewest: 2, most: 4 };
/** Enough words to need thought, and few enough to list on the back of an envelope. */
const CANDIDATES: Range = { fewest: 6, most: 14 };
const WRONG_LETTERS: Range = { fewest: 1, most: 7 };
const FORCED_MISSES: Range = { fewest: 2, most: 4 };
/** The least mean familiarity of the candidates. */
const FAMILIARITY = 0.5;
/** A pattern with fewer fully familiar words than this is not worth drawing. */
const FAMILIAR_WORDS = 3;
/** Each pattern belongs to one day of a cycle this long, so it cannot come back any sooner. */
const CYCLE_DAYS = 23;
const MOST_DRAWS = 200_000;

/** The letters that a player might have got wrong so far. */
const EARLY_GUESSES = [..."eaoiutnsrlhdcmpbg"];

/** A day's problem from a list of English words. Days count from 1970. */
export function compose(list: WordList, day: number): DailyProblem {
  const random = seededRandom(`puzzle/${day}`);
  const rate = familiarityIn(list, LETTERS.most);
  const ratings = new Map<string, number>();
  // A pattern is drawn as often as it has familiar words, since those make the most puzzles.
  const games = positionsOn(day, list).flatMap((start) => {
    for (const word of start.candidates) ratings.set(word, rate(word));
    const familiar = start.candidates.filter((word) => ratings.get(word) === 1);
    return familiar.length < FAMILIAR_WORDS ? [] : familiar.map((word) => ({ start, word }));
  });
  const seen = new Set<string>();
  for (let draws = 0; draws < MOST_DRAWS && games.length > 0; draws++) {
    const { start, word } = pick(games, random);
    const position = drawMisses(start, word, random);
    const { pattern, wrong, candidates } = position;
    if (!within(CANDIDATES, candidates.length)) continue;
    const familiarity = candidates.reduce((sum, word) => sum + (ratings.get(word) ?? 0), 0);
    const key = `${pattern} ${candidates}`;
    if (familiarity < FAMILIARITY * candidates.length || seen.has(key)) continue;
    seen.add(key);
    const forcedMisses = exactValue(position);
    if (within(FORCED_MISSES, forcedMisses) && defeatsHabits(position, forcedMisses)) {
      return { board: { pattern, wrong }, forcedMisses };
    }
  }
  throw new InputError("This word list holds no daily puzzle. Use the built-in list.");
}

function within({ fewest, most }: Range, number: number): boolean {
  return number >= fewest && number <= most;
}

/** The patterns that belong to a day and have words enough, in alphabetical order. */
function positionsOn(day: number, list: WordList): Position[] {
  const fitting = new Map<string, string[]>();
  for (const length of list.lengths.filter((length) => within(LETTERS, length))) {
    const words = list.words(length).toSorted();
    for (const shown of waysToShow(length)) {
      for (const word of words) {
        if ((day - hash(word, shown)) % CYCLE_DAYS !== 0) continue;
        const letters = shown.map((place) => word[place]);
        const pattern = [...word].map((letter) => (letters.includes(letter) ? letter : BLANK));
        // A letter shows in all its places or in none.
        if (pattern.filter((letter) => letter !== BLANK).length > shown.length) continue;
        const key = pattern.join("");
        const family = fitting.get(key);
        if (family) family.push(word);
        else fitting.set(key, [word]);
      }
    }
  }
  return [...fitting]
    .filter(([, words]) => words.length >= CANDIDATES.fewest)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([pattern, candidates]) => ({ pattern, wrong: [], candidates }));
}

/** Every choice of places to show that leaves a few blanks. */
function waysToShow(length: number): number[][] {
  const places = Array.from({ length }, (_, place) => place);
  return Array.from({ length: 2 ** length }, (_, bits) =>
    places.filter((place) => (bits >> place) & 1),
  ).filter((shown) => shown.length > 0 && within(BLANKS, length - shown.length));
}

function hash(word: string, places: readonly number[]): number {
  let sum = word.length;
  for (const place of places) sum = (sum * 1031 + word.charCodeAt(place) * 8 + place) % 65_521;
  return sum;
}

/** Misses a few letters that `word` lacks, and more while there are too many candidates. */
function drawMisses(start: Position, word: string, random: Random): Position {
  const wanted = WRONG_LETTERS.fewest + Math.floor(random() * 4);
  const wrong: string[] = [];
  let { candidates } = start;
  while (wrong.length < (candidates.length > CANDIDATES.most ? WRONG_LETTERS.most : wanted)) {
    const letter = pick(EARLY_GUESSES, random);
    if (word.includes(letter) || wrong.includes(letter)) continue;
    wrong.push(letter);
    candidates = candidates.filter((candidate) => !candidate.includes(letter));
  }
  return { pattern: start.pattern, wrong, candidates };
}
