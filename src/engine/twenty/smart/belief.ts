/** What the guesser believes, and how Bayes' rule moves it after each answer. */
import { type Answer, LEANING } from "./answers.ts";
import type { Chances } from "./chances.ts";
import { CERTAIN } from "./reading.ts";

/** Two numbers an item, which together say what the item is and how the player reads the deck. */
export interface Belief {
  /** The chance that it is this item. They add up to 1, until every item has been rejected. */
  readonly items: Float32Array;
  /** The chance that the player is strict, if it is this item. */
  readonly strictness: Float32Array;
}

/** Even an item of weight 0 can be thought of: it counts as this share of the mean weight. */
const LEAST_WEIGHT = 0.001;

/** Before any answer, items are as likely as their weights say. */
export function firstBelief({ deck, tuning }: Chances): Belief {
  const mean = deck.items.reduce((sum, item) => sum + item.weight / deck.items.length, 0);
  const items = new Float32Array(deck.items.length);
  deck.items.forEach(({ weight }, row) => {
    items[row] = Math.max(LEAST_WEIGHT, weight / mean || 0);
  });
  return {
    items: normalize(items),
    strictness: new Float32Array(items.length).fill(tuning.strictShare),
  };
}

/** Multiplies each item's chance by the chance that its player would have given this answer. */
export function afterAnswer(
  { strict, loose }: Chances,
  belief: Belief,
  question: number,
  answer: Answer,
): Belief {
  if (answer === "unknown") return belief;
  const ifNo = 1 - LEANING[answer];
  const slope = (LEANING[answer] - ifNo) / CERTAIN;
  const items = belief.items.slice();
  // With one reading, as on the largest decks, nothing can be learned about the player.
  const learns = strict !== loose;
  const strictness = learns ? belief.strictness.slice() : belief.strictness;
  const strictYes = strict.column(question);
  const looseYes = learns ? loose.column(question) : strictYes;
  for (let row = 0; row < items.length; row++) {
    const share = strictness[row] as number;
    const ifStrict = share * (ifNo + slope * (strictYes[row] as number));
    const ifLoose = (1 - share) * (ifNo + slope * (looseYes[row] as number));
    items[row] = (items[row] as number) * (ifStrict + ifLoose);
    if (learns) strictness[row] = ifStrict / (ifStrict + ifLoose);
  }
  return { items: normalize(items), strictness };
}

/** A wrong guess is the only thing that rules an item out. */
export function afterRejection(belief: Belief, row: number): Belief {
  return { ...belief, items: normalize(belief.items.slice().fill(0, row, row + 1)) };
}

/** The rows of the likeliest items, best first, without the rejected ones. */
export function favourites({ items }: Belief, top: number): number[] {
  const rows: number[] = [];
  let bar = 0;
  for (let row = 0; row < items.length; row++) {
    const chance = items[row] as number;
    if (chance <= bar) continue;
    rows.splice(rows.findLastIndex((other) => (items[other] as number) >= chance) + 1, 0, row);
    if (rows.length > top) rows.pop();
    if (rows.length === top) bar = items[rows[top - 1] as number] as number;
  }
  return rows;
}

/** Scales fresh chances in place, so that they add up to 1. */
function normalize(chances: Float32Array): Float32Array {
  let total = 0;
  for (let row = 0; row < chances.length; row++) total += chances[row] as number;
  if (total === 0) return chances;
  for (let row = 0; row < chances.length; row++) chances[row] = (chances[row] as number) / total;
  return chances;
}
