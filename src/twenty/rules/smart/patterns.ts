/**
 * What the rest of a deck says about each cell: a low-rank reconstruction, by NIPALS.
 *
 * A pattern, such as "bird-like", gives every item a score and every question a loading, and
 * explains score × loading of each cell. Each is fitted to what the earlier ones left over.
 */
import { evenlySpaced } from "../../../core/lists.ts";
import type { Deck } from "../deck.ts";

const PATTERNS = 18;
/** Later patterns are mostly noise, so they count for less. The pattern of this rank counts half. */
const HALF_TRUSTED = 10;
/** A pattern is roughed out in this many passes over about this many items, then fitted to all. */
const [ROUGH_PASSES, ROUGH_ROWS] = [2, 400];
/** Pulls scores and loadings towards zero. */
const RIDGE = 0.03;
/** Pulls harder on an item with many unknown cells, whose few answers would count for too much. */
const UNKNOWN_RIDGE = 0.06;

/** One item, part way through the fit. */
interface Row {
  readonly expected: Float64Array;
  /** What no pattern has explained yet. It stays 0 in the columns that are `unknown`. */
  readonly left: Float64Array;
  readonly unknown: readonly number[];
  /** In the pattern that is being fitted. */
  score: number;
}

/** For each item, the cells that the deck's main patterns lead one to expect, unknown ones too. */
export function expectedCells(deck: Deck, means: Float64Array): Float64Array[] {
  const rows = deck.items.map(({ answers }) => rowOf(answers, means));
  const sample = evenlySpaced(rows, ROUGH_ROWS);
  for (let pattern = 0; pattern < PATTERNS; pattern++) {
    // Any uneven start will do, as long as it is the same every time.
    let loadings: Float64Array = means.map((_, q) => Math.sin((q + 1) * (pattern + 1)));
    for (let pass = 0; pass < ROUGH_PASSES; pass++) loadings = refit(sample, loadings);
    loadings = refit(rows, loadings);
    const trust = 1 / (1 + (pattern / HALF_TRUSTED) ** 2);
    for (const row of rows) explain(row, loadings, trust);
  }
  return rows.map((row) => row.expected);
}

function rowOf(answers: ArrayLike<number>, means: Float64Array): Row {
  const left = new Float64Array(means.length);
  const unknown: number[] = [];
  for (let q = 0; q < means.length; q++) {
    if (Number.isNaN(answers[q])) unknown.push(q);
    else left[q] = (answers[q] as number) - (means[q] as number);
  }
  return { expected: means.slice(), left, unknown, score: 0 };
}

/** Fits the scores to the loadings, then new loadings to the scores: least squares on known cells. */
function refit(rows: readonly Row[], loadings: Float64Array): Float64Array {
  const length = Math.sqrt(dot(loadings, loadings)) || 1;
  const unit = loadings.map((loading) => loading / length);
  const sums = new Float64Array(unit.length);
  const missed = new Float64Array(unit.length);
  let squares = RIDGE;
  for (const row of rows) {
    let covered = 1 + RIDGE;
    for (const q of row.unknown) covered -= (1 - UNKNOWN_RIDGE) * (unit[q] as number) ** 2;
    row.score = dot(row.left, unit) / covered;
    add(sums, row.left, row.score);
    squares += row.score ** 2;
    for (const q of row.unknown) missed[q] = (missed[q] as number) + row.score ** 2;
  }
  return sums.map((sum, q) => sum / (squares - (missed[q] as number)));
}

/** Moves a pattern's part of each cell out of what is left, and into what is expected. */
function explain(
  { expected, left, unknown, score }: Row,
  loadings: Float64Array,
  trust: number,
): void {
  for (let q = 0; q < loadings.length; q++) {
    const part = score * (loadings[q] as number);
    expected[q] = (expected[q] as number) + trust * part;
    left[q] = (left[q] as number) - part;
  }
  for (const q of unknown) left[q] = 0;
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let q = 0; q < a.length; q++) sum += (a[q] as number) * (b[q] as number);
  return sum;
}

function add(to: Float64Array, from: Float64Array, times: number): void {
  for (let q = 0; q < to.length; q++) to[q] = (to[q] as number) + times * (from[q] as number);
}
