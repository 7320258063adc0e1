/**
 * What the rest of a deck says about each cell: a low-rank reconstruction, by NIPALS.
 *
 * A pattern, such as "bird-like", gives every item a score and every question a loading, and
 * explains score × loading of each cell. Each is fitted to what the earlier ones left over.
 */
import { at, evenlySpaced } from "../../../core/lists.ts";
import type { Deck } from "../deck.ts";
import type { Column } from "./columns.ts";

/** For each question, by its text, its loading in each pattern. */
export type Loadings = NonNullable<Deck["loadings"]>;

const PATTERNS = 18;
/** Later patterns are mostly noise, so they count for less. The pattern of this rank counts half. */
const HALF_TRUSTED = 10;
/** A pattern is fitted in this many passes over about this many items. */
const [PASSES, SAMPLE] = [3, 800];
/** Pulls scores and loadings towards zero. */
const RIDGE = 0.03;
/** Pulls harder on an item with many unknown cells, whose few answers would count for too much. */
const UNKNOWN_RIDGE = 0.06;

/** One item, less its questions' means and whatever patterns have explained so far. */
interface Remainder {
  /** It stays 0 in the columns that are `unknown`. */
  readonly left: Float64Array;
  readonly unknown: readonly number[];
}

/** Finds a deck's main patterns. This is slow, so the build does it for the built-in decks. */
export function findLoadings(deck: Deck, columns: readonly Column[]): Loadings {
  const means = Float64Array.from(columns, (column) => column.mean);
  const rows = evenlySpaced(deck.items, SAMPLE).map(({ answers }) => remainderOf(answers, means));
  const patterns = Array.from({ length: PATTERNS }, (_, rank) => {
    // Any uneven start will do, as long as it is the same every time.
    let pattern = unit(means.map((_, q) => Math.sin((q + 1) * (rank + 1))));
    for (let pass = 0; pass < PASSES; pass++) pattern = refit(rows, pattern);
    for (const row of rows) explain(row, pattern);
    return pattern;
  });
  const loadingsOf = (q: number) => patterns.map((one) => Math.round(1000 * at(one, q)) / 1000);
  return Object.fromEntries(deck.questions.map((question, q) => [question, loadingsOf(q)]));
}

/** Gives the cells that the patterns lead one to expect of a row, its unknown ones too. */
export function expecting(
  deck: Deck,
  columns: readonly Column[],
  loadings: Loadings,
): (row: number) => Float64Array {
  const means = Float64Array.from(columns, (column) => column.mean);
  const patterns = Array.from({ length: PATTERNS }, (_, rank) =>
    unit(Float64Array.from(deck.questions, (question) => loadings[question]?.[rank] ?? 0)),
  );
  const expect = (row: number) => {
    const remainder = remainderOf(at(deck.items, row).answers, means);
    const expected = means.slice();
    patterns.forEach((pattern, rank) => {
      add(expected, pattern, explain(remainder, pattern) / (1 + (rank / HALF_TRUSTED) ** 2));
    });
    return expected;
  };
  const kept = new Array<Float64Array | undefined>(deck.items.length);
  return (row) => {
    kept[row] ??= expect(row);
    return kept[row];
  };
}

function remainderOf(answers: ArrayLike<number>, means: Float64Array): Remainder {
  const left = new Float64Array(means.length);
  const unknown: number[] = [];
  for (let q = 0; q < means.length; q++) {
    if (Number.isNaN(answers[q])) unknown.push(q);
    else left[q] = (answers[q] as number) - (means[q] as number);
  }
  return { left, unknown };
}

/** How much of a pattern an item has: least squares on its known cells. */
function scoreOf({ left, unknown }: Remainder, pattern: Float64Array): number {
  let covered = 1 + RIDGE;
  for (const q of unknown) covered -= (1 - UNKNOWN_RIDGE) * (pattern[q] as number) ** 2;
  return dot(left, pattern) / covered;
}

/** Scores the items by a pattern, and then fits better loadings to those scores. */
function refit(rows: readonly Remainder[], pattern: Float64Array): Float64Array {
  const sums = new Float64Array(pattern.length);
  const missed = new Float64Array(pattern.length);
  let squares = RIDGE;
  for (const row of rows) {
    const score = scoreOf(row, pattern);
    add(sums, row.left, score);
    squares += score ** 2;
    for (const q of row.unknown) missed[q] = (missed[q] as number) + score ** 2;
  }
  return unit(sums.map((sum, q) => sum / (squares - (missed[q] as number))));
}

/** Takes a pattern's part out of what is left of an item, and gives the item's score. */
function explain(row: Remainder, pattern: Float64Array): number {
  const score = scoreOf(row, pattern);
  add(row.left, pattern, -score);
  for (const q of row.unknown) row.left[q] = 0;
  return score;
}

function unit(vector: Float64Array): Float64Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((part) => part / length);
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let q = 0; q < a.length; q++) sum += (a[q] as number) * (b[q] as number);
  return sum;
}

function add(to: Float64Array, from: Float64Array, times: number): void {
  for (let q = 0; q < to.length; q++) to[q] = (to[q] as number) + times * (from[q] as number);
}
