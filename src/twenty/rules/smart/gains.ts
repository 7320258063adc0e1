/** How much each question would tell: the tuned inner loop of the guesser. */
import { at } from "../../../core/lists.ts";
import { type Answer, LEANING } from "../steps.ts";
import { TOP } from "./likelihood.ts";
import type { Model } from "./model.ts";
import type { Posterior } from "./posterior.ts";

/** What is expected of each question. */
export interface Forecast {
  /** How far the answer is expected to lean to yes, from 0 to 1. */
  readonly yes: Float64Array;
  /** The bits that the answer is expected to give about the item. */
  readonly gains: Float64Array;
}

/** Items less probable than 1 in this many are sampled, so a turn reads at most this many rows. */
const SAMPLES = 512;
/** Levels are tallied in bins of this many. */
const BIN = 15;
const BINS = TOP / BIN + 1;

/**
 * A question's gain is its mutual information with the item: the entropy of its answer, less the
 * entropy that would remain if the item were known. Each style counts by its probability.
 */
export function forecastOf(model: Model, posterior: Posterior, focus: number): Forecast {
  const width = model.columns.length;
  const [yes, gains] = [new Float64Array(width), new Float64Array(width)];
  const shares = tallyOf(model, posterior, focus);
  for (const [s, { foreseen }] of model.styles.entries()) {
    const share = at(posterior.styles, s);
    for (const [answer, byLevel] of Object.entries(foreseen)) {
      const byBin = Float64Array.from({ length: BINS }, (_, bin) => at(byLevel, bin * BIN));
      const bitsByBin = byBin.map(bitsOf);
      const leaning = LEANING[answer as Answer];
      for (let q = 0; q < width; q++) {
        let [chance, noise] = [0, 0];
        for (let bin = 0; bin < BINS; bin++) {
          const items = shares[q * BINS + bin] as number;
          chance += items * (byBin[bin] as number);
          noise += items * (bitsByBin[bin] as number);
        }
        yes[q] = (yes[q] as number) + share * chance * leaning;
        gains[q] = (gains[q] as number) + share * (bitsOf(chance) - noise);
      }
    }
  }
  return { yes, gains };
}

/**
 * For each question and each bin, the share of the items whose evidence falls in it. Items count by
 * their probability to the power of `focus`. Below 1 that favours questions about outsiders, and
 * above 1 about the favourites.
 */
function tallyOf({ columns, evidence }: Model, { items }: Posterior, focus: number): Float64Array {
  const shares = new Float64Array(columns.length * BINS);
  const sample = sampleOf(items).map(([row, chance]) => [row, chance ** focus] as const);
  const total = sample.reduce((sum, [, weight]) => sum + weight, 0);
  for (const [row, weight] of sample) {
    const [levels, share] = [evidence.row(row), weight / total];
    for (let q = 0; q < levels.length; q++) {
      const place = q * BINS + (((levels[q] as number) / BIN + 0.5) | 0);
      shares[place] = (shares[place] as number) + share;
    }
  }
  return shares;
}

/** Improbable items are added up. Each time they reach 1 in `SAMPLES`, the last stands for all. */
function sampleOf(items: Float32Array): [row: number, chance: number][] {
  const sample: [number, number][] = [];
  let pooled = 0.5 / SAMPLES;
  for (let row = 0; row < items.length; row++) {
    const chance = items[row] as number;
    if (chance < 1 / SAMPLES) {
      pooled += chance;
      if (pooled < 1 / SAMPLES) continue;
      pooled -= 1 / SAMPLES;
    }
    sample.push([row, Math.max(chance, 1 / SAMPLES)]);
  }
  return sample;
}

/** What an answer of this chance adds to an entropy. */
function bitsOf(chance: number): number {
  return -chance * Math.log2(chance);
}
