/**
 * Fits the constants of `smart/tuning.ts` to won rounds, by an evolution strategy.
 *
 *     npx tsx bench/guesser-fit.ts DECK... --raters FILE FILE FILE...
 *
 * Only the first half of the raters play, so the rest are left to test the result.
 */
import { at } from "../src/engine/lists.ts";
import { pick, seededRandom } from "../src/engine/random.ts";
import type { Deck } from "../src/engine/twenty/deck.ts";
import { TUNING, type Tuning } from "../src/engine/twenty/smart/tuning.ts";
import {
  flipping,
  hesitant,
  loadDeck,
  meanDeck,
  play,
  rater,
  score,
  simulated,
} from "./guesser-players.ts";
import { printTable } from "./report.ts";

const STEPS = 500;
const SIMULATED_ROUNDS = 30;
/** What a wrong guess and a turn cost, in won rounds. */
const [WRONG_COST, TURN_COST] = [0.04, 0.004];
const RATE = 5;
/** How far each constant is nudged. */
const NUDGES: Tuning = {
  strictShare: 0.07,
  slip: 0.006,
  cell: 0.5,
  expected: 0.6,
  vagueness: 0.3,
  strayness: 0.4,
  breadth: 0.1,
  narrowing: 0.8,
  boldness: 0.05,
  hurry: 0.3,
  patience: 0.05,
};
const NAMES = Object.keys(NUDGES) as (keyof Tuning)[];

const args = process.argv.slice(2);
const split = args.indexOf("--raters");
if (split < 1 || args.length - split < 4) {
  console.error("Usage: npx tsx bench/guesser-fit.ts DECK... --raters FILE FILE FILE...");
  process.exit(2);
}
const decks = await Promise.all(args.slice(0, split).map(loadDeck));
const raters = await Promise.all(args.slice(split + 1).map(loadDeck));
const random = seededRandom("fit");

/** About two thirds of a deck's questions, so that the few raters give many different rounds. */
function thinned(deck: Deck): Deck {
  const kept = [...deck.questions.keys()].filter(() => random() < 2 / 3);
  return {
    questions: kept.map((q) => at(deck.questions, q)),
    items: deck.items.map((item) => ({ ...item, answers: kept.map((q) => at(item.answers, q)) })),
  };
}

/** A fresh test: one rater, and a simulated player on each deck. The two kinds count equally. */
function trial(seed: string): (tuning: Tuning) => number {
  const own = pick(raters.slice(0, raters.length / 2), random);
  const others = raters.filter((other) => other !== own);
  const pooled = thinned(meanDeck(random() < 0.75 ? others : [pick(others, random)]));
  const manner = pick([flipping(0), flipping(0.1), hesitant(0.04), hesitant(0.08)], random);
  const players = decks.map((deck) => {
    const { items } = simulated(deck, manner, 2000);
    const some = Array.from({ length: SIMULATED_ROUNDS }, () => pick(items, random));
    return { ...deck, manner, items: some };
  });
  return (tuning) =>
    [
      score(play(pooled, rater(own), seed, { tuning })),
      score(decks.flatMap((deck, i) => play(deck, at(players, i), seed, { tuning }))),
    ].reduce((sum, s) => sum + (s.wins - WRONG_COST * s.wrong - TURN_COST * s.turns) / 2, 0);
}

function nudged(tuning: Tuning, signs: readonly number[], by: number): Tuning {
  const next = { ...tuning };
  NAMES.forEach((name, i) => {
    next[name] = Math.max(0.001, next[name] + by * at(signs, i) * NUDGES[name]);
  });
  return next;
}

let tuning = TUNING;
const path: Tuning[] = [];
for (let step = 0; step < STEPS; step++) {
  const worth = trial(`fit ${step}`);
  const signs = NAMES.map(() => (random() < 0.5 ? -1 : 1));
  const slope = worth(nudged(tuning, signs, 1)) - worth(nudged(tuning, signs, -1));
  tuning = nudged(tuning, signs, RATE * slope);
  path.push(tuning);
}
// Each step is noisy, so the answer is the mean of the later ones.
const later = path.slice(STEPS / 2);
printTable(
  NAMES.map((name) => ({
    Constant: name,
    Now: TUNING[name],
    Fitted: (later.reduce((sum, point) => sum + point[name], 0) / later.length).toPrecision(2),
  })),
);
