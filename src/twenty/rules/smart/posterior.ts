/** Bayes' rule: the posterior is the prior times the likelihood of every answer, rescaled. */
import { at } from "../../../core/lists.ts";
import type { Answer } from "../steps.ts";
import type { Model } from "./model.ts";

/** How probable each item is, and each style of player, after the answers so far. */
export interface Posterior {
  /** For each style and item, the probability that it is that item and that style of player. */
  readonly joint: readonly Float32Array[];
  /** For each item, the sum over the styles. These add up to 1, until every item is rejected. */
  readonly items: Float32Array;
  /** For each style, the sum over the items. */
  readonly styles: readonly number[];
}

/** Even an item of weight 0 can be thought of: it counts as this share of the mean weight. */
const LEAST_WEIGHT = 0.001;

/** Before any answer, items are as probable as their weights say. */
export function priorOf({ deck, styles }: Model): Posterior {
  const mean = deck.items.reduce((sum, item) => sum + item.weight / deck.items.length, 0);
  const weights = new Float32Array(deck.items.length);
  deck.items.forEach(({ weight }, row) => {
    weights[row] = Math.max(LEAST_WEIGHT, weight / mean || 0);
  });
  return normalized(styles.map(() => weights.slice()));
}

/** Multiplies each probability by the likelihood of an answer. */
export function afterAnswer(
  { evidence, styles }: Model,
  { joint }: Posterior,
  question: number,
  answer: Answer,
): Posterior {
  const column = evidence.column(question);
  const products = styles.map((style, s) => {
    const likelihood = style.chances[answer];
    const levels = column[style.reads];
    const product = at(joint, s).slice();
    for (let row = 0; row < product.length; row++) {
      product[row] = (product[row] as number) * (likelihood[levels[row] as number] as number);
    }
    return product;
  });
  return normalized(products);
}

/** A wrong guess is the only thing that rules an item out. */
export function afterRejection({ joint }: Posterior, row: number): Posterior {
  return normalized(joint.map((probabilities) => probabilities.slice().fill(0, row, row + 1)));
}

/** The rows of the most probable items, best first, without the rejected ones. */
export function favourites({ items }: Posterior, top: number): number[] {
  const rows: number[] = [];
  let bar = 0;
  for (let row = 0; row < items.length; row++) {
    const probability = items[row] as number;
    if (probability <= bar) continue;
    const place = rows.findLastIndex((other) => (items[other] as number) >= probability) + 1;
    rows.splice(place, 0, row);
    if (rows.length > top) rows.pop();
    if (rows.length === top) bar = items[rows[top - 1] as number] as number;
  }
  return rows;
}

/** Scales new arrays in place, so that together they add up to 1. */
function normalized(joint: readonly Float32Array[]): Posterior {
  const items = new Float32Array(at(joint, 0).length);
  const sums = joint.map(sumOf);
  const total = sums.reduce((sum, part) => sum + part, 0);
  for (const style of total > 0 ? joint : []) {
    for (let row = 0; row < items.length; row++) {
      style[row] = (style[row] as number) / total;
      items[row] = (items[row] as number) + (style[row] as number);
    }
  }
  return { joint, items, styles: sums.map((sum) => sum / total) };
}

function sumOf(probabilities: Float32Array): number {
  let sum = 0;
  for (let row = 0; row < probabilities.length; row++) sum += probabilities[row] as number;
  return sum;
}
