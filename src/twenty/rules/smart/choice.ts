/** The guesser's one decision: which question to ask, or whether to guess instead. */
import { at } from "../../../core/lists.ts";
import { pick, type Random } from "../../../core/random.ts";
import type { Answer } from "../steps.ts";
import { firmIn } from "./doubts.ts";
import { type Forecast, forecastOf } from "./gains.ts";
import type { Model } from "./model.ts";
import { favourites, type Posterior } from "./posterior.ts";

/** A column to ask, or a row to guess. */
export type Choice = { readonly question: number } | { readonly row: number };

/** Where a round stands. */
export interface Juncture {
  readonly posterior: Posterior;
  /** The answers so far, by column. */
  readonly answers: ReadonlyMap<number, Answer>;
  /** The column that the turn before asked, if it was a question. */
  readonly justAsked: number | undefined;
  /** The turns that are left, this one included. */
  readonly left: number;
}

/** A question that promises fewer bits than this is not worth a turn. */
const LEAST_GAIN = 0.01;
/** For this many questions, the seed picks among those within this share of the best. */
const [OPENING, NEAR_BEST] = [2, 0.93];
/** An answer is doubted once the later ones leave it less than this chance of being given again. */
const DOUBTED = 0.5;
/** `hurry` is stated for this many items, and grows with a deck up to this many. */
const [USUAL_ITEMS, MOST_ITEMS] = [500, 2000];

/** The next move, or nothing when every item has been rejected. */
export function choose(model: Model, now: Juncture, random: Random): Choice | undefined {
  const { posterior, answers, justAsked, left } = now;
  const [favourite, second = favourite] = favourites(posterior, 2);
  if (favourite === undefined || second === undefined) return undefined;
  // The guess "Is it a shark?" must not follow the question "Is it a shark?".
  const wouldEcho = justAsked !== undefined && model.namesakes[justAsked] === favourite;
  const guess = { row: wouldEcho ? second : favourite };
  if (left <= 1) return guess;

  // Early on there is time to recover from a wrong answer. Late, only the favourites can be won.
  const { breadth, narrowing } = model.tuning;
  const forecast = forecastOf(model, posterior, 1 - breadth + narrowing / left);
  const settled = settledBy(model, now, forecast);
  const questions = worthAsking(model, now, forecast, settled);
  const gain = Math.max(0, ...questions.map((q) => at(forecast.gains, q)));
  if (worthOfGuess(model, at(posterior.items, guess.row), left) >= gain) return guess;
  const enough = answers.size < OPENING ? NEAR_BEST * gain : gain;
  const good = questions.filter((q) => at(forecast.gains, q) >= enough);
  const question = pick(good, random);
  // "Were they born before 1950?" waits until it is known whether they are real.
  const first = model.firsts[question];
  return { question: first === undefined || settled.has(first) ? question : first };
}

/** The bits that a question must promise to be better than a guess. It rises as turns run out. */
function worthOfGuess({ deck, tuning }: Model, probability: number, left: number): number {
  const odds = probability / Math.max(0, 1 - probability);
  const size = Math.min(deck.items.length, MOST_ITEMS) / USUAL_ITEMS;
  const hurry = tuning.hurry * size ** tuning.crowding;
  return odds * (tuning.boldness + hurry * tuning.patience ** (left - 2));
}

/** Useful new questions. One with the same column as an earlier one is a last resort. */
function worthAsking(
  model: Model,
  now: Juncture,
  forecast: Forecast,
  settled: ReadonlySet<number>,
): number[] {
  const { columns } = model;
  const useful = [...columns.keys()].filter(
    (q) =>
      at(forecast.gains, q) >= LEAST_GAIN &&
      !settled.has(q) &&
      !clashesWithGuess(model, now, q, at(forecast.yes, q)),
  );
  const heard = new Set([...now.answers.keys()].map((q) => at(columns, q).original));
  const fresh = useful.filter((q) => !heard.has(at(columns, q).original));
  return fresh.length > 0 ? fresh : useful;
}

/** The questions that were asked, and those that follow from a firm answer that is not in doubt. */
function settledBy({ implied }: Model, { answers }: Juncture, { yes }: Forecast): Set<number> {
  const settled = new Set(answers.keys());
  for (const [question, isYes] of firmIn(answers)) {
    const again = isYes ? at(yes, question) : 1 - at(yes, question);
    if (again >= DOUBTED) for (const q of implied(question, isYes)) settled.add(q);
  }
  return settled;
}

/** Whether a question sounds like a guess that was rejected, or like one that may have to follow. */
function clashesWithGuess(model: Model, now: Juncture, question: number, yes: number): boolean {
  const row = model.namesakes[question];
  if (row === undefined) return false;
  const probability = at(now.posterior.items, row);
  return probability === 0 || probability > yes / 2 || now.left === 2;
}
