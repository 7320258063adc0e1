/**
 * The likelihood: the chance of each answer, for someone who thinks of a given item.
 *
 * People read a question in different ways, so there are three styles of player. A strict one
 * answers as the deck does. A sparing one says yes only to what is plain. A generous one says yes
 * to whatever could be so, and hedges when in doubt.
 */
import { at } from "../../../core/lists.ts";
import type { Deck } from "../deck.ts";
import { type Answer, LEANING } from "../steps.ts";
import { byteOf, CERTAIN, type Chances, lazyChances, storedChances } from "./chances.ts";
import type { Column } from "./columns.ts";
import { expectedCells } from "./patterns.ts";
import type { Tuning } from "./tuning.ts";

/** One way of answering. */
export interface Style {
  /** The share of players who answer in this style. */
  readonly prior: number;
  readonly chances: Chances;
  /** How much more often it says "don't know" when yes and no are equally likely, */
  readonly shrugs: number;
  /** and how much more often "probably" or "probably not". */
  readonly hedges: number;
}

/** How often anyone says "don't know", and how often anyone hedges, when the answer is plain. */
const [SHRUGS, HEDGES] = [0.04, 0.08];
/** Past this many cells, finding patterns would hold up the start, so every player is strict. */
const PATTERN_CELLS = 2_000_000;
/** How far a stand-in for an unknown cell keeps from 0 and 1. */
const MARGIN = 0.15;
/** With this many known cells, what patterns expect of a question counts for a half. */
const FEW_ANSWERS = 5;
/** A deck speaks for many people once its vagueness is this share of the most that it could be. */
const MANY_VOICES = 0.15;

/** The likelihood of an answer in a style, for every byte that its `chances` can hold. */
export function likelihoodOf(
  { shrugs, hedges }: Style,
  answer: Answer,
  { hedgeTruth }: Tuning,
): Float32Array {
  return new Float32Array(CERTAIN + 1).map((_, byte) => {
    const yes = byte / CERTAIN;
    const doubt = 4 * yes * (1 - yes);
    const shrug = SHRUGS + shrugs * doubt;
    if (answer === "unknown") return shrug;
    const hedge = HEDGES + hedges * doubt;
    const meant = LEANING[answer] > 0.5 ? yes : 1 - yes;
    if (answer === "yes" || answer === "no") return (1 - shrug) * (1 - hedge) * meant;
    return (1 - shrug) * hedge * (hedgeTruth * meant + (1 - hedgeTruth) * (1 - meant));
  });
}

/** The styles in which a deck may be answered. */
export function stylesOf(deck: Deck, columns: readonly Column[], tuning: Tuning): Style[] {
  const strict = { prior: tuning.strictShare, shrugs: 0, hedges: tuning.strictHedges };
  if (deck.items.length * columns.length > PATTERN_CELLS) {
    const chances = lazyChances(deck, (cell, q) =>
      withSlips(Number.isNaN(cell) ? at(columns, q).mean : cell, tuning),
    );
    return [{ ...strict, chances }];
  }
  const bytes = bytesOf(deck, columns, tuning);
  return [
    { ...strict, chances: storedChances(deck, bytes.strict) },
    {
      prior: 1 - tuning.strictShare - tuning.generousShare,
      chances: storedChances(deck, bytes.sparing),
      shrugs: 0,
      hedges: 0,
    },
    {
      prior: tuning.generousShare,
      chances: storedChances(deck, bytes.generous),
      shrugs: tuning.generousShrugs,
      hedges: tuning.generousHedges,
    },
  ];
}

/** Each style's chance of yes, for every cell. */
function bytesOf(deck: Deck, columns: readonly Column[], tuning: Tuning) {
  const width = columns.length;
  const expected = expectedCells(
    deck,
    Float64Array.from(columns, (column) => column.mean),
  );
  const trust = trustOf(deck, columns, expected, tuning);
  const weights = blendOf(columns, tuning);
  const table = () => new Uint8Array(deck.items.length * width);
  const [strict, sparing, generous] = [table(), table(), table()];
  deck.items.forEach(({ answers }, row) => {
    const likely = at(expected, row);
    for (let q = 0, i = row * width; q < width; q++, i++) {
      const cell = answers[q] as number;
      if (Number.isNaN(cell)) {
        const standIn = standInFor(at(likely, q), at(columns, q));
        strict[i] = byteOf(withSlips(standIn, tuning));
        sparing[i] = generous[i] = byteOf(standIn);
        continue;
      }
      // The cell is blended with what similar items say, and trusted as far as its question is.
      const blend = weights.cell * (cell - 0.5) + weights.expected * ((likely[q] as number) - 0.5);
      const logOdds = (trust[q] as number) * blend;
      strict[i] = byteOf(withSlips(cell, tuning));
      sparing[i] = byteOf(logistic(logOdds + tuning.sparingBias));
      generous[i] = byteOf(logistic(tuning.generousSharpness * logOdds + tuning.generousBias));
    }
  });
  return { strict, sparing, generous };
}

/**
 * The weights of a cell and of what the patterns expect of it. A deck without graded cells is one
 * person's answers, so its yes or no says less about the next person's.
 */
function blendOf(columns: readonly Column[], tuning: Tuning) {
  const vagueness = columns.reduce((sum, column) => sum + column.vagueness, 0);
  const most = columns.reduce((sum, { mean }) => sum + 4 * mean * (1 - mean), 0);
  const shared = Math.min(1, vagueness / most / MANY_VOICES);
  return {
    cell: shared * tuning.cell + (1 - shared) * tuning.loneCell,
    expected: shared * tuning.expected + (1 - shared) * tuning.loneExpected,
  };
}

function withSlips(share: number, { slip }: Tuning): number {
  return slip + (1 - 2 * slip) * share;
}

function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** How far to trust each question, from 0 to 1: less if it is vague, or fits no pattern. */
function trustOf(
  { items }: Deck,
  columns: readonly Column[],
  expected: readonly Float64Array[],
  tuning: Tuning,
): Float64Array {
  const squares = new Float64Array(columns.length);
  items.forEach(({ answers }, row) => {
    const likely = at(expected, row);
    for (let q = 0; q < squares.length; q++) {
      const gap = (answers[q] as number) - (likely[q] as number);
      if (!Number.isNaN(gap)) squares[q] = (squares[q] as number) + gap * gap;
    }
  });
  return Float64Array.from(columns, ({ vagueness, mean }, q) => {
    const irregularity = (4 * at(squares, q)) / items.length;
    // Most cells of a narrow question are a plain no, which would hide how vague the rest are.
    const relativeVagueness = vagueness / (4 * mean * (1 - mean));
    return Math.exp(
      -tuning.vagueness * vagueness -
        tuning.relativeVagueness * relativeVagueness -
        tuning.irregularity * irregularity,
    );
  });
}

/**
 * What stands in for an unknown cell. It is never as sure as a known one, and patterns say little
 * about a question that few items answer, such as one that has just been taught.
 */
function standInFor(expected: number, { known, mean }: Column): number {
  const support = known ** 2 / (known ** 2 + FEW_ANSWERS ** 2);
  return Math.min(1 - MARGIN, Math.max(MARGIN, mean + support * (expected - mean)));
}
