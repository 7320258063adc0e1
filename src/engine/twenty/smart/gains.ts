/** How much each question would tell: the tuned inner loop of the guesser. */
import { at } from "../../lists.ts";
import { CERTAIN } from "./chances.ts";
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

const ENTROPY = Float64Array.from({ length: CERTAIN + 1 }, (_, byte) => entropy(byte / CERTAIN));

/**
 * A question's gain is its mutual information with the item: the entropy of its answer, less the
 * entropy that would remain if the item were known. Items count by their probability to the power
 * of `focus`. Below 1 that favours questions about outsiders, and above 1 about the favourites.
 */
export function forecastOf(
  { columns, styles }: Model,
  posterior: Posterior,
  focus: number,
): Forecast {
  const width = columns.length;
  const sums = new Float64Array(width);
  const noise = new Float64Array(width);
  const mixed = new Float32Array(width);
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
    mixed.fill(0);
    for (let s = 0; s < styles.length; s++) {
      const share = at(at(posterior.joint, s), row) / probability;
      const chances = at(styles, s).chances.row(row);
      for (let q = 0; q < width; q++)
        mixed[q] = (mixed[q] as number) + share * (chances[q] as number);
    }
    const weight = Math.max(probability, 1 / SAMPLES) ** focus;
    total += weight;
    for (let q = 0; q < width; q++) {
      const byte = ((mixed[q] as number) + 0.5) | 0;
      sums[q] = (sums[q] as number) + weight * byte;
      noise[q] = (noise[q] as number) + weight * (ENTROPY[byte] as number);
    }
  }
  const yes = sums.map((sum) => sum / total / CERTAIN);
  return { yes, gains: yes.map((chance, q) => entropy(chance) - at(noise, q) / total) };
}

/** The uncertainty of a yes or no, in bits. */
function entropy(chance: number): number {
  if (chance <= 0 || chance >= 1) return 0;
  return -chance * Math.log2(chance) - (1 - chance) * Math.log2(1 - chance);
}
