/**
 * What the rest of a deck says about each cell: a reconstruction from principal components.
 *
 * A pattern, such as "bird-like", gives every item a score and every question a loading, and
 * explains score × loading of each cell. Each is fitted to what the earlier ones left over, and is
 * kept at right angles to them.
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
const [PASSES, SAMPLE] = [8, 800];
/** Pulls scores and loadings towards zero. */
const RIDGE = 0.03;
/** Pulls harder on an item with many unknown cells, whose few answers would count for too much. */
const UNKNOWN_RIDGE = 0.06;

/** One item, less its questions' means and whatever patterns have explained so far. */
interface Centred {
  /** It is 0 in the columns that are `unknown`. */
  readonly gaps: Float64Array;
  readonly unknown: readonly number[];
}

/** Finds a deck's main patterns. This is slow, so the build does it for the built-in decks. */
export function findLoadings(deck: Deck, columns: readonly Column[]): Loadings {
  const means = Float64Array.from(columns, (column) => column.mean);
  const rows = evenlySpaced(deck.items, SAMPLE).map(({ answers }) => centred(answers, means));
  const patterns: Float64Array[] = [];
  const apart = (pattern: Float64Array) => {
    for (const earlier of patterns) add(pattern, earlier, -dot(pattern, earlier));
    return unit(pattern);
  };
  while (patterns.length < PATTERNS) {
    // Any uneven start will do, as long as it is the same every time.
    let pattern = apart(means.map((_, q) => Math.sin((q + 1) * (patterns.length + 1))));
    for (let pass = 0; pass < PASSES; pass++) pattern = apart(refit(rows, pattern));
    for (const row of rows) explain(row, pattern);
    patterns.push(pattern);
  }
  const loadingsOf = (q: number) => patterns.map((one) => Math.round(1000 * at(one, q)) / 1000);
  return Object.fromEntries(deck.questions.map((question, q) => [question, loadingsOf(q)]));
}

/** The cell that the patterns lead one to expect, even where the deck's own is unknown. */
export type Expectation = (row: number, question: number) => number;

/** Scores each item when it is first wanted. Patterns do not overlap, so all are scored at once. */
export function expecting(deck: Deck, columns: readonly Column[], found: Loadings): Expectation {
  const means = Float64Array.from(columns, (column) => column.mean);
  const loadings = deck.questions.map((question) =>
    new Float64Array(PATTERNS).map((_, rank) => found[question]?.[rank] ?? 0),
  );
  // Most cells are no, so a row starts from the sums of a row of noes.
  const noes = new Float64Array(PATTERNS);
  for (const [q, loading] of loadings.entries()) add(noes, loading, -at(means, q));
  const scoresOf = (answers: ArrayLike<number>) => {
    const sums = noes.slice();
    const unknown: Float64Array[] = [];
    for (let q = 0; q < loadings.length; q++) {
      const cell = answers[q] as number;
      if (cell === 0) continue;
      const loading = loadings[q] as Float64Array;
      add(sums, loading, Number.isNaN(cell) ? at(means, q) : cell);
      if (Number.isNaN(cell)) unknown.push(loading);
    }
    const scores = new Float64Array(PATTERNS);
    for (let k = 0; k < PATTERNS; k++) {
      let [sum, missed] = [sums[k] as number, 0];
      // An unknown cell counts as what the earlier patterns expect of it.
      for (const loading of unknown) {
        sum += dot(scores, loading) * (loading[k] as number);
        missed += (loading[k] as number) ** 2;
      }
      scores[k] = sum / covered(missed);
    }
    return scores.map((score, k) => score / (1 + (k / HALF_TRUSTED) ** 2));
  };
  const scores = new Array<Float64Array | undefined>(deck.items.length);
  return (row, q) => {
    scores[row] ??= scoresOf(at(deck.items, row).answers);
    return (means[q] as number) + dot(scores[row], loadings[q] as Float64Array);
  };
}

function centred(answers: ArrayLike<number>, means: Float64Array): Centred {
  const gaps = new Float64Array(means.length);
  const unknown: number[] = [];
  for (let q = 0; q < means.length; q++) {
    if (Number.isNaN(answers[q])) unknown.push(q);
    else gaps[q] = (answers[q] as number) - (means[q] as number);
  }
  return { gaps, unknown };
}

/** How much of a pattern an item has: least squares on its known cells. */
function scoreOf({ gaps, unknown }: Centred, pattern: Float64Array): number {
  const missed = unknown.reduce((sum, q) => sum + (pattern[q] as number) ** 2, 0);
  return dot(gaps, pattern) / covered(missed);
}

/** What a score is divided by, when unknown cells hold this share of its pattern. */
function covered(missed: number): number {
  return 1 + RIDGE - (1 - UNKNOWN_RIDGE) * missed;
}

/** Scores the items by a pattern, and then fits better loadings to those scores. */
function refit(rows: readonly Centred[], pattern: Float64Array): Float64Array {
  const sums = new Float64Array(pattern.length);
  const missed = new Float64Array(pattern.length);
  let squares = RIDGE;
  for (const row of rows) {
    const score = scoreOf(row, pattern);
    add(sums, row.gaps, score);
    squares += score ** 2;
    for (const q of row.unknown) missed[q] = (missed[q] as number) + score ** 2;
  }
  return sums.map((sum, q) => sum / (squares - (missed[q] as number)));
}

/** Takes a pattern's part out of an item's gaps. */
function explain(row: Centred, pattern: Float64Array): void {
  add(row.gaps, pattern, -scoreOf(row, pattern));
  for (const q of row.unknown) row.gaps[q] = 0;
}

/** A vector scaled to a length of 1. A small deck runs out of patterns, which leaves only zeros. */
function unit(vector: Float64Array): Float64Array {
  const length = Math.sqrt(dot(vector, vector));
  return vector.map((part) => (length > 1e-6 ? part / length : 0));
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let q = 0; q < a.length; q++) sum += (a[q] as number) * (b[q] as number);
  return sum;
}

function add(to: Float64Array, from: Float64Array, times: number): void {
  for (let q = 0; q < to.length; q++) to[q] = (to[q] as number) + times * (from[q] as number);
}
