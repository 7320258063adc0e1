/**
 * How a cell becomes the chance of hearing yes. There are two readings, for two kinds of player:
 * a strict one answers as the deck does, and a loose one disagrees with it as people do.
 */
import { at } from "../../lists.ts";
import type { Deck } from "../deck.ts";
import { type Column, columnsOf } from "./columns.ts";
import { expectedCells } from "./patterns.ts";
import { lazyReading, type Reading, storedReading } from "./reading.ts";
import type { Tuning } from "./tuning.ts";

/** Past this many cells, finding patterns would hold up the start, and one reading serves both. */
const PATTERN_CELLS = 2_000_000;
/** How far a stand-in for an unknown cell keeps from 0 and 1. */
const HEDGE = 0.15;
/** With this many known cells, what patterns expect of a question counts for a half. */
const FEW_ANSWERS = 5;

/** A deck made ready for guessing. */
export interface Chances {
  readonly deck: Deck;
  readonly tuning: Tuning;
  readonly columns: readonly Column[];
  readonly strict: Reading;
  readonly loose: Reading;
}

const prepared = new WeakMap<Deck, Chances>();

/** Prepares a deck, once for as long as it lives. */
export function chancesOf(deck: Deck, tuning: Tuning): Chances {
  const kept = prepared.get(deck);
  if (kept?.tuning === tuning) return kept;
  const columns = columnsOf(deck);
  const chances = { deck, tuning, columns, ...readings(deck, columns, tuning) };
  prepared.set(deck, chances);
  return chances;
}

function readings(deck: Deck, columns: readonly Column[], tuning: Tuning) {
  const means = Float64Array.from(columns, (column) => column.mean);
  const strictly = (share: number) => tuning.slip + (1 - 2 * tuning.slip) * share;
  if (deck.items.length * columns.length > PATTERN_CELLS) {
    const strict = lazyReading(deck, (cell, _, q) =>
      strictly(Number.isNaN(cell) ? (means[q] as number) : cell),
    );
    return { strict, loose: strict };
  }

  const expected = expectedCells(deck, means);
  const strayness = straynessOf(deck, expected);
  const trust = columns.map(({ vagueness }, q) =>
    Math.exp(-tuning.vagueness * vagueness - tuning.strayness * at(strayness, q)),
  );
  const standIn = (row: number, q: number) => hedged(at(at(expected, row), q), at(columns, q));
  return {
    // The cell itself, but for slips.
    strict: storedReading(deck, (cell, row, q) =>
      strictly(Number.isNaN(cell) ? standIn(row, q) : cell),
    ),
    // The cell blended with what similar items say, and trusted only as far as its question is.
    loose: storedReading(deck, (cell, row, q) => {
      if (Number.isNaN(cell)) return standIn(row, q);
      const likely = expected[row]?.[q] as number;
      const logOdds = tuning.cell * (cell - 0.5) + tuning.expected * (likely - 0.5);
      return 1 / (1 + Math.exp(-(trust[q] as number) * logOdds));
    }),
  };
}

/** For each question, how far its cells are from the expected ones: 0 to about 1. */
function straynessOf({ items, questions }: Deck, expected: readonly Float64Array[]): Float64Array {
  const squares = new Float64Array(questions.length);
  items.forEach(({ answers }, row) => {
    const likely = at(expected, row);
    for (let q = 0; q < squares.length; q++) {
      const gap = (answers[q] as number) - (likely[q] as number);
      if (!Number.isNaN(gap)) squares[q] = (squares[q] as number) + gap * gap;
    }
  });
  return squares.map((sum) => (4 * sum) / items.length);
}

/**
 * What stands in for an unknown cell. It is never as sure as a known one, and patterns say little
 * about a question that few items answer, such as one that has just been taught.
 */
function hedged(expected: number, { known, mean }: Column): number {
  const support = known ** 2 / (known ** 2 + FEW_ANSWERS ** 2);
  return Math.min(1 - HEDGE, Math.max(HEDGE, mean + support * (expected - mean)));
}
