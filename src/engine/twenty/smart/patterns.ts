/**
 * What the rest of a deck says about each cell: a low-rank reconstruction, by NIPALS.
 *
 * A pattern, such as "bird-like", gives every item a score and every question a loading, and
 * explains score × loading of each cell. Each is fitted to what the earlier ones left over.
 */
import type { Deck } from "../deck.ts";

const PATTERNS = 13;
const PASSES = 5;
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
    explain(left, known, loadings, scores, expected);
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

/** Moves one pattern's part of every cell from what is left to what is expected. */
function explain(
  left: Float32Array,
  known: Uint8Array,
  loadings: Float64Array,
  scores: Float64Array,
  expected: Float32Array,
): void {
  for (let row = 0, cell = 0; row < scores.length; row++) {
    for (let q = 0; q < loadings.length; q++, cell++) {
      const part = (scores[row] as number) * (loadings[q] as number);
      expected[cell] = (expected[cell] as number) + part;
      left[cell] = (left[cell] as number) - (known[cell] as number) * part;
    }
  }
}
