/**
 * What the rest of a deck says about each cell: a low-rank reconstruction, by NIPALS.
 *
 * A pattern, such as "bird-like", gives every item a score and every question a loading, and
 * explains score × loading of each cell. Each is fitted to what the earlier ones left over.
 */
import type { Deck } from "../deck.ts";

const PATTERNS = 20;
/** Later patterns are more and more noise, so they count for less: this one for a half. */
const HALF_TRUSTED = 10;
const PASSES = 4;
/** Pulls towards zero the scores and loadings that rest on few known cells. */
const RIDGE = 0.03;

/** The cells that the deck's main patterns lead one to expect, row by row, unknown ones too. */
export function expectedCells(deck: Deck, means: Float64Array): Float32Array {
  const width = means.length;
  const expected = new Float32Array(deck.items.length * width);
  const left = new Float32Array(expected.length);
  const known = new Uint8Array(expected.length);
  deck.items.forEach(({ answers }, row) => {
    expected.set(means, row * width);
    for (let q = 0; q < width; q++) {
      const gap = (answers[q] as number) - (means[q] as number);
      if (Number.isNaN(gap)) continue;
      left[row * width + q] = gap;
      known[row * width + q] = 1;
    }
  });
  const scores = new Float64Array(deck.items.length);
  for (let pattern = 0; pattern < PATTERNS; pattern++) {
    // Any uneven start will do, as long as it is the same every time.
    let loadings: Float64Array = means.map((_, q) => Math.sin((q + 1) * (pattern + 1)));
    for (let pass = 0; pass < PASSES; pass++) loadings = refit(left, known, loadings, scores);
    const trust = 1 / (1 + (pattern / HALF_TRUSTED) ** 2);
    addPattern(expected, scores, loadings, trust);
    addPattern(left, scores, loadings, -1, known);
  }
  return expected;
}

/** Fits the scores to the loadings, and gives the loadings that best fit those scores. */
function refit(
  left: Float32Array,
  known: Uint8Array,
  loadings: Float64Array,
  scores: Float64Array,
): Float64Array {
  const width = loadings.length;
  const length = Math.hypot(...loadings) || 1;
  const unit = loadings.map((loading) => loading / length);
  const sums = new Float64Array(width);
  const squares = new Float64Array(width).fill(RIDGE);
  for (let row = 0, start = 0; row < scores.length; row++, start += width) {
    let sum = 0;
    let square = RIDGE;
    for (let q = 0; q < width; q++) {
      const loading = unit[q] as number;
      sum += (left[start + q] as number) * loading;
      square += (known[start + q] as number) * loading * loading;
    }
    const score = sum / square;
    scores[row] = score;
    for (let q = 0; q < width; q++) {
      sums[q] = (sums[q] as number) + (left[start + q] as number) * score;
      squares[q] = (squares[q] as number) + (known[start + q] as number) * score * score;
    }
  }
  return sums.map((sum, q) => sum / (squares[q] as number));
}

/** Adds a multiple of a pattern to every cell, or `only` to those marked 1. */
function addPattern(
  cells: Float32Array,
  scores: Float64Array,
  loadings: Float64Array,
  times: number,
  only?: Uint8Array,
): void {
  for (let row = 0, cell = 0; row < scores.length; row++) {
    const score = times * (scores[row] as number);
    for (let q = 0; q < loadings.length; q++, cell++) {
      if (only?.[cell] !== 0)
        cells[cell] = (cells[cell] as number) + score * (loadings[q] as number);
    }
  }
}
