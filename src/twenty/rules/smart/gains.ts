/** How much each question would tell: the tuned inner loop of the guesser. */
import { at } from "../../../core/lists.ts";
import { TOP } from "./likelihood.ts";
import type { Model } from "./model.ts";
import type { Posterior } from "./posterior.ts";

/** What is expected of each question. */
export interface Forecast {
  /** The chance that the answer is yes. */
  readonly yes: Float64Array;
  /** The bits that the answer is expected to give about the item. */
  readonly gains: Float64Array;
}

/** Items less probable than 1 in this many are sampled, so a turn reads at most this many rows. */
const SAMPLES = 512;

const ENTROPY = Float64Array.from({ length: TOP + 1 }, (_, level) => entropy(level / TOP));

/**
 * A question's gain is its mutual information with the item: the entropy of its answer, less the
 * entropy that would remain if the item were known. Items count by their probability to the power
 * of `focus`. Below 1 that favours questions about outsiders, and above 1 about the favourites.
 */
export function forecastOf(model: Model, posterior: Posterior, focus: number): Forecast {
  const width = model.columns.length;
  const sums = new Float64Array(width);
  const noise = new Float64Array(width);
  const chancesOf = mixerOf(model, posterior);
  let total = 0;
  let pooled = 0.5 / SAMPLES;
  for (let row = 0; row < posterior.items.length; row++) {
    const probability = posterior.items[row] as number;
    if (probability < 1 / SAMPLES) {
      // Improbable items are added up. Each time they reach 1 in SAMPLES, the last stands for all.
      pooled += probability;
      if (pooled < 1 / SAMPLES) continue;
      pooled -= 1 / SAMPLES;
    }
    const chances = chancesOf(row);
    const weight = Math.max(probability, 1 / SAMPLES) ** focus;
    total += weight;
    for (let q = 0; q < width; q++) {
      const chance = chances[q] as number;
      sums[q] = (sums[q] as number) + weight * chance;
      noise[q] = (noise[q] as number) + weight * (ENTROPY[(TOP * chance + 0.5) | 0] as number);
    }
  }
  const yes = sums.map((sum) => sum / total);
  return { yes, gains: yes.map((chance, q) => entropy(chance) - at(noise, q) / total) };
}

/** Gives an item's chances of yes, with each style counted by its probability for that item. */
function mixerOf({ columns, evidence, styles }: Model, { joint, items }: Posterior) {
  const sums = new Float32Array(columns.length);
  return (row: number): Float32Array => {
    const read = evidence.row(row);
    sums.fill(0);
    for (let s = 0; s < styles.length; s++) {
      const { reads, yes } = at(styles, s);
      const [levels, share] = [read[reads], at(at(joint, s), row) / at(items, row)];
      for (let q = 0; q < sums.length; q++) {
        sums[q] = (sums[q] as number) + share * (yes[levels[q] as number] as number);
      }
    }
    return sums;
  };
}

/** The uncertainty of a yes or no, in bits. */
function entropy(chance: number): number {
  if (chance <= 0 || chance >= 1) return 0;
  return -chance * Math.log2(chance) - (1 - chance) * Math.log2(1 - chance);
}
