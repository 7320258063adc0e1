/** How much each question would tell: the tuned inner loop of the guesser. */
import { at } from "../../../core/lists.ts";
import { ANSWERS } from "../answers.ts";
import { LEANING } from "../steps.ts";
import { likelihoodOf, type Style, TOP } from "./likelihood.ts";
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
/** Levels are counted in this many bands. */
const BANDS = 32;
const BAND = (TOP + 1) / BANDS;
/** A style that is less probable than this is left out. */
const UNLIKELY = 0.02;

/**
 * A question's gain is its mutual information with the item: the entropy of its answer, less the
 * entropy that would remain if the item were known. It is worked out for each style, and averaged.
 * Items count by their probability to the power of `focus`. Below 1 that favours questions about
 * outsiders, and above 1 about the favourites.
 */
export function forecastOf(model: Model, posterior: Posterior, focus: number): Forecast {
  const width = model.columns.length;
  const [yes, gains] = [new Float64Array(width), new Float64Array(width)];
  const sample = sampleOf(posterior, focus);
  const heard = new Float64Array(ANSWERS.length);
  model.styles.forEach((style, s) => {
    const joint = at(posterior.joint, s);
    const weights = sample.map(
      ({ row, weight }) => (weight * at(joint, row)) / at(posterior.items, row),
    );
    const share = weights.reduce((sum, weight) => sum + weight, 0);
    if (share < UNLIKELY) return;

    // For each question, how much of the probability lies in each band.
    const counts = new Float64Array(width * BANDS);
    sample.forEach(({ row }, i) => {
      const [levels, weight] = [model.evidence.row(row)[style.reads], at(weights, i) / share];
      for (let q = 0; q < width; q++) {
        const place = q * BANDS + (((levels[q] as number) / BAND) | 0);
        counts[place] = (counts[place] as number) + weight;
      }
    });

    const bands = bandsOf(style);
    for (let q = 0; q < width; q++) {
      heard.fill(0);
      let [noise, leaning] = [0, 0];
      for (let b = 0; b < BANDS; b++) {
        const count = counts[q * BANDS + b] as number;
        if (count === 0) continue;
        const band = at(bands, b);
        noise += count * band.entropy;
        leaning += count * band.leaning;
        for (let a = 0; a < heard.length; a++) {
          heard[a] = (heard[a] as number) + count * (band.chances[a] as number);
        }
      }
      yes[q] = at(yes, q) + share * leaning;
      gains[q] = at(gains, q) + share * (entropy(heard) - noise);
    }
  });
  return { yes, gains };
}

/** The probable items and a sample of the rest, with weights that add up to 1. */
function sampleOf({ items }: Posterior, focus: number): { row: number; weight: number }[] {
  const sample = [];
  let pooled = 0.5 / SAMPLES;
  for (let row = 0; row < items.length; row++) {
    const probability = items[row] as number;
    if (probability < 1 / SAMPLES) {
      // Improbable items are added up. Each time they reach 1 in SAMPLES, the last stands for all.
      pooled += probability;
      if (pooled < 1 / SAMPLES) continue;
      pooled -= 1 / SAMPLES;
    }
    sample.push({ row, weight: Math.max(probability, 1 / SAMPLES) ** focus });
  }
  const total = sample.reduce((sum, { weight }) => sum + weight, 0);
  return sample.map(({ row, weight }) => ({ row, weight: weight / total }));
}

/** The chance of each answer in each band. */
function bandsOf(style: Style) {
  const tables = ANSWERS.map((answer) => likelihoodOf(style, answer));
  return Array.from({ length: BANDS }, (_, band) => {
    const chances = Float64Array.from(tables, (table) =>
      at(table, Math.round((band * TOP) / (BANDS - 1))),
    );
    const leaning = ANSWERS.reduce((sum, answer, a) => sum + LEANING[answer] * at(chances, a), 0);
    return { chances, leaning, entropy: entropy(chances) };
  });
}

/** The uncertainty of an answer, in bits. */
function entropy(chances: Float64Array): number {
  let bits = 0;
  for (const chance of chances) bits -= chance * Math.log2(chance);
  return bits;
}
