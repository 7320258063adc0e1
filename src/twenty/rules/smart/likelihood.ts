/**
 * The likelihood: the chance of each answer, for someone who thinks of a given item.
 *
 * People read a question in different ways, so there are three styles of player. A strict one
 * answers as the deck does. A sparing one says yes only to what is plain. A hesitant one is sure
 * of what is plain, and otherwise says "probably" or "don't know".
 */
import { type Answer, LEANING } from "../steps.ts";
import type { Tuning } from "./tuning.ts";

/** One way of answering. */
export interface Style {
  /** Whether it goes by a cell itself, or by the evidence (see `evidence.ts`). */
  readonly reads: "cells" | "evidence";
  /** Its chance of yes, for each level of what it reads. */
  readonly yes: Float32Array;
  /** How much more often it says "don't know" when yes and no are equally likely, */
  readonly shrugs: number;
  /** and how much more often "probably" or "probably not". */
  readonly hedges: number;
  /** The share of its hedged answers that lean the way that it means. */
  readonly hedgeTruth: number;
}

/** A cell, or evidence, is held as a level from 0 to this, so that its chances can be looked up. */
export const TOP = 255;
/** The levels of evidence to one unit of log-odds. The middle level is even odds. */
export const LEVELS_A_UNIT = 20;

/** How often anyone says "don't know", and how often anyone hedges, when the answer is plain. */
const [SHRUGS, HEDGES] = [0.04, 0.08];
/** No answer is ever impossible. */
const LEAST_CHANCE = 0.01;

/** The styles in which a deck may be answered. At the start, each is as probable as another. */
export function stylesOf(tuning: Tuning): Style[] {
  const { slip, sparingBias, hesitantSharpness, shrugs, hedges, hedgeTruth } = tuning;
  const logOdds = (level: number) => (level - TOP / 2) / LEVELS_A_UNIT;
  const strict = chances((level) => slip + ((1 - 2 * slip) * level) / TOP);
  const sparing = chances((level) => logistic(logOdds(level) + sparingBias));
  const hesitant = chances((level) => logistic(hesitantSharpness * logOdds(level)));
  return [
    { reads: "cells", yes: strict, shrugs: 0, hedges, hedgeTruth },
    { reads: "evidence", yes: sparing, shrugs: 0, hedges: 0, hedgeTruth },
    { reads: "evidence", yes: hesitant, shrugs, hedges, hedgeTruth },
  ];
}

/** The likelihood of an answer in a style, for each level of what that reads. */
export function likelihoodOf(style: Style, answer: Answer): Float32Array {
  return style.yes.map((yes) => {
    const doubt = 4 * yes * (1 - yes);
    const shrug = SHRUGS + style.shrugs * doubt;
    if (answer === "unknown") return shrug;
    const hedge = HEDGES + style.hedges * doubt;
    const meant = LEANING[answer] > 0.5 ? yes : 1 - yes;
    if (answer === "yes" || answer === "no") return (1 - shrug) * (1 - hedge) * meant;
    return (1 - shrug) * hedge * (style.hedgeTruth * meant + (1 - style.hedgeTruth) * (1 - meant));
  });
}

function chances(of: (level: number) => number): Float32Array {
  const held = (chance: number) => LEAST_CHANCE + (1 - 2 * LEAST_CHANCE) * chance;
  return new Float32Array(TOP + 1).map((_, level) => held(of(level)));
}

function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}
