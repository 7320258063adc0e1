/**
 * What a deck says of each item and question. The evidence is a cell's log-odds of yes: blended
 * with what similar items say, and trusted as far as its question is.
 */
import { at, evenlySpaced } from "../../../core/lists.ts";
import type { Deck } from "../deck.ts";
import type { Column } from "./columns.ts";
import { LEVELS_A_UNIT, TOP } from "./likelihood.ts";
import { type Expectation, expecting, findLoadings } from "./patterns.ts";
import type { Tuning } from "./tuning.ts";

/** The levels of one question, for each item. */
export type Levels = Readonly<Record<"cells" | "evidence", Uint8ClampedArray>>;

/** Levels are worked out when they are wanted, so a large deck starts at once. */
export interface Evidence {
  /** An item's evidence, for each question. */
  row(row: number): Uint8ClampedArray;
  column(question: number): Levels;
}

/** Past this many cells, patterns would take too long and too much memory. */
const PATTERN_CELLS = 2_000_000;
/** How far a question departs from the patterns is judged by this many items. */
const SAMPLE = 130;
/** The same likely items are read turn after turn, so up to this many are kept. */
const KEPT_ROWS = 5000;
/** A deck speaks for many people once its vagueness is this share of the most that it could be. */
const MANY_VOICES = 0.15;
/** How far a stand-in for an unknown cell keeps from 0 and 1. */
const MARGIN = 0.15;
/** With this many known cells, what patterns expect of a question counts for a half. */
const FEW_ANSWERS = 5;

/** Prepares to read a deck. */
export function evidenceOf(deck: Deck, columns: readonly Column[], tuning: Tuning): Evidence {
  const rows = deck.items.map((item) => item.answers);
  const shared = voicesOf(columns);
  const expected =
    rows.length * columns.length > PATTERN_CELLS
      ? undefined
      : expecting(deck, columns, deck.loadings ?? findLoadings(deck, columns));
  const trust = trustOf(deck, columns, expected, tuning);
  const ofCell = shared * tuning.cell + (1 - shared) * tuning.loneCell;
  const ofExpected = shared * tuning.expected + (1 - shared) * tuning.loneExpected;

  const shareAt = (row: number, q: number) => {
    const cell = rows[row]?.[q] as number;
    return Number.isNaN(cell) ? standInFor(expected?.(row, q), at(columns, q)) : cell;
  };
  const levelAt = (row: number, q: number) => {
    const share = shareAt(row, q);
    const blend = ofCell * (share - 0.5) + ofExpected * ((expected?.(row, q) ?? share) - 0.5);
    return TOP / 2 + LEVELS_A_UNIT * (trust[q] as number) * blend;
  };
  const kept = new Map<number, Uint8ClampedArray>();
  return {
    row(row) {
      if (kept.size > KEPT_ROWS) kept.clear();
      const across = kept.get(row) ?? levels(columns.length, (q) => levelAt(row, q));
      kept.set(row, across);
      return across;
    },
    column: (q) => ({
      cells: levels(rows.length, (row) => TOP * shareAt(row, q)),
      evidence: levels(rows.length, (row) => levelAt(row, q)),
    }),
  };
}

function levels(length: number, levelAt: (place: number) => number): Uint8ClampedArray {
  const all = new Uint8ClampedArray(length);
  for (let place = 0; place < length; place++) all[place] = levelAt(place);
  return all;
}

/**
 * From 0 for a deck of plain yes and no, to 1 for one with graded cells. The first is one person's
 * answers, so its cells say less about the next person's, and its patterns more.
 */
function voicesOf(columns: readonly Column[]): number {
  const vagueness = columns.reduce((sum, column) => sum + column.vagueness, 0);
  const most = columns.reduce((sum, { mean }) => sum + 4 * mean * (1 - mean), 0);
  return Math.min(1, vagueness / most / MANY_VOICES) || 0;
}

/** How far to trust each question, from 0 to 1: less if it is vague, or fits no pattern. */
function trustOf(
  { items }: Deck,
  columns: readonly Column[],
  expected: Expectation | undefined,
  tuning: Tuning,
): Float64Array {
  const sample = evenlySpaced([...items.keys()], SAMPLE);
  const squares = columns.map((_, q) =>
    sample.map((row) => (at(at(items, row).answers, q) - (expected?.(row, q) ?? Number.NaN)) ** 2),
  );
  // An unknown cell counts as a usual one, or a question just taught would be the most trusted.
  const usual = meanOf(
    squares.map((own) => meanOf(own, 0)),
    0,
  );
  return Float64Array.from(columns, ({ vagueness, mean }, q) => {
    const irregularity = 4 * meanOf(at(squares, q), usual);
    // Most cells of a narrow question are a plain no, which would hide how vague the rest are.
    const relativeVagueness = vagueness / (4 * mean * (1 - mean));
    return Math.exp(-tuning.vagueness * relativeVagueness - tuning.irregularity * irregularity);
  });
}

function meanOf(values: readonly number[], unknown: number): number {
  const sum = values.reduce((sum, value) => sum + (Number.isNaN(value) ? unknown : value), 0);
  return sum / values.length;
}

/**
 * What stands in for an unknown cell. It is never as sure as a known one, and patterns say little
 * about a question that few items answer, such as one that has just been taught.
 */
function standInFor(expected: number | undefined, { known, mean }: Column): number {
  const support = known ** 2 / (known ** 2 + FEW_ANSWERS ** 2);
  return Math.min(1 - MARGIN, Math.max(MARGIN, mean + support * ((expected ?? mean) - mean)));
}
