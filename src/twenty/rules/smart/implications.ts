/** Which answers plainly follow from another, by the deck's own cells: feathers make a bird. */
import { at, evenlySpaced } from "../../../core/lists.ts";
import type { Deck, Item } from "../deck.ts";

/** The questions whose answers follow from a firm yes or no to `question`. */
export type Implications = (question: number, isYes: boolean) => readonly number[];

/** An answer settles a question if it makes yes, or no, at most this share as common as it was. */
const EXCEPTIONS = 0.05;
/** It may be coincidence, unless chance alone would have given at least this many exceptions. */
const SUPPORT = 8;
/** A cell is firm when it is further than this from a half. */
const FIRM = 0.3;
/** A deck is judged by at most this many items, and an answer by this many of those that give it. */
const [DECK_ROWS, ANSWER_ROWS] = [3000, 500];

/** Finds a deck's implications as they are asked for, and keeps them. */
export function implicationsOf(deck: Deck): Implications {
  const items = evenlySpaced(deck.items, DECK_ROWS);
  let overall: Float64Array | undefined;
  const among = (agreeing: readonly Item[]) => {
    const usual = overall ?? sharesOf({ ...deck, items }).shares;
    overall = usual;
    const { shares, known } = sharesOf({ ...deck, items: evenlySpaced(agreeing, ANSWER_ROWS) });
    const vanishes = (q: number, before: number, after: number) =>
      after <= EXCEPTIONS * before && at(known, q) * before >= SUPPORT;
    return [...shares.keys()].filter((q) => {
      const [before, after] = [at(usual, q), at(shares, q)];
      return vanishes(q, before, after) || vanishes(q, 1 - before, 1 - after);
    });
  };
  const find = (question: number, isYes: boolean) => {
    const leaning = ({ answers }: Item) => (isYes ? 1 : -1) * (at(answers, question) - 0.5);
    // An item that could go either way, as a nurse can be female or male, is no exception to what
    // the firm ones show. All count in a second look, for a question with few firm cells.
    const firm = among(items.filter((item) => leaning(item) > FIRM));
    return [...new Set([...firm, ...among(items.filter((item) => leaning(item) > 0))])];
  };
  const found = new Map<string, readonly number[]>();
  return (question, isYes) => {
    const key = `${question} ${isYes}`;
    const implied = found.get(key) ?? find(question, isYes);
    found.set(key, implied);
    return implied;
  };
}

/** For each question, the share of yes among the items by weight, and how many have an answer. */
function sharesOf({ items, questions }: Deck) {
  const yes = new Float64Array(questions.length);
  const total = items.reduce((sum, item) => sum + item.weight, 0);
  const weights = new Float64Array(questions.length).fill(total);
  const known = new Int32Array(questions.length).fill(items.length);
  for (const { answers, weight } of items) {
    for (let q = 0; q < yes.length; q++) {
      const cell = answers[q] as number;
      if (cell === 0) continue;
      if (Number.isNaN(cell)) {
        weights[q] = (weights[q] as number) - weight;
        known[q] = (known[q] as number) - 1;
      } else yes[q] = (yes[q] as number) + weight * cell;
    }
  }
  return { shares: yes.map((sum, q) => sum / at(weights, q)), known };
}
