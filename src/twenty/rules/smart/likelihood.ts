/**
 * The likelihood: the chance of each answer, for someone who thinks of a given item.
 *
 * People read a question in different ways, so there are three styles of player. A strict one
 * answers as the deck does. A sparing one says yes only to what is plain. A hesitant one is sure
 * of what is plain, and otherwise says "probably" or "don't know".
 */
import { at } from "../../../core/lists.ts";
import type { Answer } from "../steps.ts";
import type { Tuning } from "./tuning.ts";

/** One way of answering. */
export interface Style {
  /** Whether it goes by a cell itself, or by the evidence (see `evidence.ts`). */
  readonly reads: "cells" | "evidence";
  readonly chances: Chances;
  /** The chances by the evidence, from which its next answer is forecast. */
  readonly foreseen: Chances;
}

/** The chance of each answer, for each level. */
export type Chances = Readonly<Record<Answer, Float32Array>>;

/** A cell, or evidence, is held as a level from 0 to this, so that its chances can be looked up. */
export const TOP = 255;
/** The levels of evidence to one unit of log-odds. The middle level is even odds. */
export const LEVELS_A_UNIT = 20;

/** The chances of no, probably not, don't know, probably and yes. */
type Spread = readonly number[];

/** How often anyone says "don't know", and how often anyone hedges, even when the answer is plain. */
const [SHRUGS, HEDGES] = [0.04, 0.08];
/** No answer is ever impossible. */
const LEAST_CHANCE = 0.004;

/** The styles in which a deck may be answered. At the start, each is as probable as another. */
export function stylesOf(tuning: Tuning): Style[] {
  const { slip, sparingBias, hesitantSharpness, shrugsWithin, hedgesWithin } = tuning;
  const logOdds = (level: number) => (level - TOP / 2) / LEVELS_A_UNIT;
  const decided = (yes: number) => [1 - yes, 0, 0, 0, yes];
  const strict = chancesOf((level) => decided(slip + ((1 - 2 * slip) * level) / TOP));
  const sparing = chancesOf((level) => decided(logistic(logOdds(level) + sparingBias)));
  const hesitant = chancesOf((level) =>
    graded(hesitantSharpness * logOdds(level), shrugsWithin, hedgesWithin),
  );
  return [
    // Anyone seems strict at first, so even then a question is chosen by how far it can be trusted.
    { reads: "cells", chances: strict, foreseen: sparing },
    { reads: "evidence", chances: sparing, foreseen: sparing },
    { reads: "evidence", chances: hesitant, foreseen: hesitant },
  ];
}

/** A feeling of so many log-odds, give or take, falls in one of five bands: one for each answer. */
function graded(feeling: number, shrugsWithin: number, hedgesWithin: number): Spread {
  const edges = [-Infinity, -hedgesWithin, -shrugsWithin, shrugsWithin, hedgesWithin, Infinity];
  const below = edges.map((edge) => logistic(edge - feeling));
  return below.slice(1).map((share, band) => share - at(below, band));
}

function chancesOf(spreadAt: (level: number) => Spread): Chances {
  const spreads = Array.from({ length: TOP + 1 }, (_, level) => spreadAt(level));
  const table = (chanceIn: (spread: Spread) => number, shrugs = 0) =>
    Float32Array.from(spreads, (spread) => {
      const chance = shrugs + (1 - SHRUGS) * chanceIn(spread);
      return LEAST_CHANCE + (1 - 5 * LEAST_CHANCE) * chance;
    });
  return {
    no: table((spread) => (1 - HEDGES) * at(spread, 0)),
    "probably not": table((spread) => at(spread, 1) + HEDGES * at(spread, 0)),
    unknown: table((spread) => at(spread, 2), SHRUGS),
    probably: table((spread) => at(spread, 3) + HEDGES * at(spread, 4)),
    yes: table((spread) => (1 - HEDGES) * at(spread, 4)),
  };
}

function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}
