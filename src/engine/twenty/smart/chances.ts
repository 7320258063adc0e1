/**
 * How a cell becomes the chance of hearing yes. There are two readings, for two kinds of player:
 * a strict one answers as the deck does, and a loose one disagrees with it as people do.
 */
import { at } from "../../lists.ts";
import type { Deck } from "../deck.ts";
import { type Column, columnsOf } from "./columns.ts";
import { expectedCells } from "./patterns.ts";
import type { Tuning } from "./tuning.ts";

/** Chances are kept as bytes, in steps of 1 / `CERTAIN`, so that the largest deck takes 50 MB. */
export const CERTAIN = 255;

/** Past this many cells, finding patterns would hold up the start, and one reading serves both. */
const PATTERN_CELLS = 2_000_000;
const LONE_READING_SLIP = 0.05;
/** No answer is ever impossible. */
const LEAST_CHANCE = 0.01;
/** How far a stand-in for an unknown cell keeps from 0 and 1. */
const HEDGE = 0.08;
/** With this many known cells, what patterns expect of a question counts for a half. */
const FEW_ANSWERS = 5;

/** A deck made ready for guessing. The readings hold one byte a cell, row by row. */
export interface Chances {
  readonly deck: Deck;
  readonly tuning: Tuning;
  readonly columns: readonly Column[];
  readonly strict: Uint8Array;
  readonly loose: Uint8Array;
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
  if (deck.items.length * columns.length > PATTERN_CELLS) {
    const strict = strictReading(deck, LONE_READING_SLIP, (_, q) => means[q] as number);
    return { strict, loose: strict };
  }
  const expected = expectedCells(deck, means);
  const guessAt = (row: number, q: number) =>
    hedged(expected[row * means.length + q] as number, columns[q] as Column);
  return {
    strict: strictReading(deck, tuning.slip, guessAt),
    loose: looseReading(deck, columns, expected, tuning),
  };
}

/** The cell itself, but for slips. */
function strictReading(
  deck: Deck,
  slip: number,
  unknown: (row: number, question: number) => number,
): Uint8Array {
  const width = deck.questions.length;
  const reading = new Uint8Array(deck.items.length * width);
  deck.items.forEach(({ answers }, row) => {
    for (let q = 0; q < width; q++) {
      const cell = answers[q] as number;
      const share = Number.isNaN(cell) ? unknown(row, q) : cell;
      reading[row * width + q] = byteOf(slip + (1 - 2 * slip) * share);
    }
  });
  return reading;
}

/** The cell blended with what similar items say, and trusted only as far as its question is. */
function looseReading(
  deck: Deck,
  columns: readonly Column[],
  expected: Float32Array,
  tuning: Tuning,
): Uint8Array {
  const width = columns.length;
  const reading = new Uint8Array(expected.length);
  const strayness = straynessOf(deck, expected);
  const trust = columns.map(({ vagueness }, q) =>
    Math.exp(-tuning.vagueness * vagueness - tuning.strayness * at(strayness, q)),
  );
  deck.items.forEach(({ answers }, row) => {
    for (let q = 0; q < width; q++) {
      const cell = answers[q] as number;
      const column = columns[q] as Column;
      const likely = expected[row * width + q] as number;
      const logOdds =
        tuning.cell * (cell - 0.5) +
        tuning.expected * (likely - 0.5) +
        tuning.mean * (column.mean - 0.5);
      const chance = 1 / (1 + Math.exp(-(trust[q] as number) * logOdds));
      reading[row * width + q] = byteOf(Number.isNaN(cell) ? hedged(likely, column) : chance);
    }
  });
  return reading;
}

/** For each question, how far its cells are from the expected ones: 0 to about 1. */
function straynessOf(deck: Deck, expected: Float32Array): Float64Array {
  const width = deck.questions.length;
  const strayness = new Float64Array(width);
  deck.items.forEach(({ answers }, row) => {
    for (let q = 0; q < width; q++) {
      const gap = (answers[q] as number) - (expected[row * width + q] as number) || 0;
      strayness[q] = (strayness[q] as number) + (4 * gap * gap) / deck.items.length;
    }
  });
  return strayness;
}

/**
 * What stands in for an unknown cell. It is never as sure as a known one, and patterns say little
 * about a question that few items answer, such as one that has just been taught.
 */
function hedged(expected: number, { known, mean }: Column): number {
  const support = known ** 2 / (known ** 2 + FEW_ANSWERS ** 2);
  return Math.min(1 - HEDGE, Math.max(HEDGE, mean + support * (expected - mean)));
}

function byteOf(chance: number): number {
  return (CERTAIN * Math.min(1 - LEAST_CHANCE, Math.max(LEAST_CHANCE, chance)) + 0.5) | 0;
}
