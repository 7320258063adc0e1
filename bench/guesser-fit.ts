/**
 * Fits the constants of `smart/tuning.ts` to won rounds, by simultaneous perturbation (SPSA).
 *
 *     npx tsx bench/guesser-fit.ts --deck DECK... --rater FILE... --animals FILE --things FILE
 *
 * `--deck` and `--rater` are repeated for each file. Only the first half of the raters play, and
 * only every second noun of the two ratings files, so the rest are left to test the result.
 */
import { parseArgs } from "node:util";

import { at } from "../src/core/lists.ts";
import { pick, seededRandom } from "../src/core/random.ts";
import type { Deck } from "../src/twenty/rules/deck.ts";
import { TUNING, type Tuning } from "../src/twenty/rules/smart/tuning.ts";
import {
  flipping,
  hesitant,
  loadDeck,
  meanDeck,
  type Player,
  play,
  rater,
  score,
  simulated,
} from "./guesser-players.ts";
import { matchRatings, readRatings, withQuestions } from "./guesser-raters.ts";
import { mean, printTable } from "./report.ts";

const STEPS = 500;
/** The rounds that each player plays in a step. */
const ROUNDS = 100;
/** What a wrong guess and a turn cost, in won rounds. */
const [WRONG_COST, TURN_COST] = [0.07, 0.004];
const RATE = 7;
/** How far each constant is nudged. */
const NUDGES: Tuning = {
  slip: 0.006,
  cell: 0.7,
  loneCell: 0.5,
  expected: 0.7,
  loneExpected: 0.7,
  vagueness: 0.25,
  irregularity: 0.5,
  sparingBias: 0.2,
  hesitantSharpness: 0.2,
  shrugsWithin: 0.15,
  hedgesWithin: 0.2,
  breadth: 0.08,
  narrowing: 0.6,
  boldness: 0.04,
  hurry: 0.25,
  patience: 0.05,
  crowding: 0.1,
};
const NAMES = Object.keys(NUDGES) as (keyof Tuning)[];

const [one, many] = [{ type: "string" }, { type: "string", multiple: true }] as const;
const { values } = parseArgs({ options: { deck: many, rater: many, animals: one, things: one } });
if (!values.deck || !values.animals || !values.things || (values.rater?.length ?? 0) < 3) {
  console.error("Give a --deck, three or more of --rater, and ratings for --animals and --things.");
  process.exit(2);
}
const decks = await Promise.all(values.deck.map(loadDeck));
const raters = await Promise.all(values.rater.map(loadDeck));
const rated = await Promise.all(
  ["animals", "things"].map(async (name) =>
    matchRatings(await loadDeck(name), readRatings(values[name]), "fitted"),
  ),
);
const random = seededRandom("fit");

/** About three quarters of a deck's questions, so that a few people give many different rounds. */
const thinned = (deck: Deck) => withQuestions(deck, () => random() < 0.75);

/** A fresh test, in which each match of a deck and a player counts equally. */
function trial(seed: string): (tuning: Tuning) => number {
  const own = pick(raters.slice(0, raters.length / 2), random);
  const others = raters.filter((other) => other !== own);
  const manners = [flipping(0), flipping(0.1), flipping(0.2), hesitant(0.04), hesitant(0.08)];
  const some = (player: Player) => ({
    ...player,
    items: Array.from({ length: ROUNDS }, () => pick(player.items, random)),
  });
  const matches = [
    { deck: thinned(meanDeck(others)), player: some(rater(own)) },
    { deck: thinned(pick(others, random)), player: some(rater(own)) },
    ...rated.map(({ deck, player }) => ({ deck: thinned(deck), player: some(player) })),
    ...decks.map((deck) => ({ deck, player: some(simulated(deck, pick(manners, random), 2000)) })),
  ];
  return (tuning) =>
    mean(
      matches.map(({ deck, player }) => {
        const { wins, wrong, turns } = score(play(deck, player, seed, { tuning }));
        return wins - WRONG_COST * wrong - TURN_COST * turns;
      }),
    );
}

function nudged(tuning: Tuning, signs: readonly number[], by: number): Tuning {
  const next = { ...tuning };
  NAMES.forEach((name, i) => {
    const moved = next[name] + by * at(signs, i) * NUDGES[name];
    next[name] = name.endsWith("Bias") ? moved : Math.max(0.001, moved);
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
