/** A round of smart Twenty Questions: its state, its moves, and what the player may see of it. */

import { accept, InputError, type Result, reject } from "../../../core/errors.ts";
import { at } from "../../../core/lists.ts";
import { seededRandom } from "../../../core/random.ts";
import { type Deck, keyOf } from "../deck.ts";
import { placesOf, storedColumn } from "../places.ts";
import type { Answer, Step } from "../steps.ts";
import { type Inquiry, TURNS } from "../steps.ts";
import { type Choice, choose } from "./choice.ts";
import { doubtedBy, nothingFits } from "./doubts.ts";
import { type Model, modelOf } from "./model.ts";
import { afterAnswer, afterRejection, favourites, type Posterior, priorOf } from "./posterior.ts";
import { TUNING, type Tuning } from "./tuning.ts";

/** Everything that decides a round, apart from the answers. */
export interface SmartSettings {
  readonly deck: Deck;
  readonly seed: string;
  /** 20 unless it is given. To play on after a loss, replay the steps with more. */
  readonly turns?: number;
  /** Other constants than the fitted ones, for experiments. */
  readonly tuning?: Tuning;
}

/** What the steps so far have told the guesser. */
interface Knowledge {
  readonly posterior: Posterior;
  /** By column. */
  readonly answers: ReadonlyMap<number, Answer>;
}

/** The whole state of a round. Show players `viewSmart` of it. */
export interface SmartRound extends Knowledge {
  readonly settings: SmartSettings;
  readonly steps: readonly Step[];
  /** What waits for an answer, until the round is over. */
  readonly next: Choice | undefined;
}

/** Starts a round. Throws an `InputError` for a deck without items. */
export function startSmart(settings: SmartSettings): SmartRound {
  return replaySmart(settings, []);
}

/** Rebuilds a stored round. A step that the deck no longer knows keeps its turn, and tells nothing. */
export function replaySmart(settings: SmartSettings, steps: readonly Step[]): SmartRound {
  const { deck } = settings;
  if (deck.items.length === 0) throw new InputError("This deck has no items. Add at least one.");
  const model = modelFor(settings);
  let known: Knowledge = { posterior: priorOf(model), answers: new Map() };
  for (const step of steps) {
    const choice = choiceOf(deck, step);
    if (choice) known = hear(model, known, choice, step);
  }
  return advance(settings, [...steps], known);
}

/** Answers the question or the guess that is waiting. */
export function answerSmart(
  round: SmartRound,
  answer: Answer,
): Result<SmartRound, "over" | "yes-or-no"> {
  const { settings, next } = round;
  if (!next) return reject("over", "The round is over.");
  if ("row" in next && answer !== "yes" && answer !== "no") {
    return reject("yes-or-no", "A guess is right or wrong. Answer yes or no.");
  }
  const step: Step =
    "row" in next
      ? { item: at(settings.deck.items, next.row).name, right: answer === "yes" }
      : { question: at(settings.deck.questions, next.question), answer };
  const known = hear(modelFor(settings), round, next, step);
  return accept(advance(settings, [...round.steps, step], known));
}

/** Takes back the last answer and its turn, and puts the same question or guess again. */
export function undoSmart(round: SmartRound): Result<SmartRound, "nothing-to-undo"> {
  const last = round.steps.at(-1);
  if (!last) return reject("nothing-to-undo", "There is no answer to take back yet.");
  return accept(replaySmart(round.settings, round.steps.slice(0, -1)));
}

/** Strips a round of the guesser's reasoning. */
export function viewSmart({ settings: { deck }, steps, next }: SmartRound): Inquiry {
  const sofar = { steps, turns: steps.length };
  const item = rightGuess(steps);
  if (item !== undefined) return { ...sofar, status: "guessed", item };
  if (!next) return { ...sofar, status: "stumped" };
  return "row" in next
    ? { ...sofar, status: "guessing", item: at(deck.items, next.row).name }
    : { ...sofar, status: "asking", question: at(deck.questions, next.question) };
}

/** The `top` likeliest items, best first. Rejected items are left out. */
export function odds(round: SmartRound, top: number): { item: string; chance: number }[] {
  return favourites(round.posterior, top).map((row) => ({
    item: at(round.settings.deck.items, row).name,
    chance: at(round.posterior.items, row),
  }));
}

/** The earlier answer that the waiting question or guess goes against, if there is one. */
export function doubtedStep({
  settings,
  answers,
  next,
}: SmartRound): { question: string; answer: Answer } | undefined {
  const column = next && doubtedBy(modelFor(settings), answers, next);
  const answer = answers.get(column ?? -1);
  return answer && { question: at(settings.deck.questions, column as number), answer };
}

/** Whether it is still playing, though no item fits the answers. */
export function isAtALoss({ settings, steps, answers, posterior, next }: SmartRound): boolean {
  const misses = steps.filter((step) => "item" in step).length;
  return next !== undefined && nothingFits(modelFor(settings), answers, posterior, misses);
}

function modelFor({ deck, tuning = TUNING }: SmartSettings): Model {
  return modelOf(deck, tuning);
}

function choiceOf(deck: Deck, step: Step): Choice | undefined {
  if ("item" in step) {
    const row = placesOf(deck).rows.get(keyOf(step.item));
    return row === undefined ? undefined : { row };
  }
  const question = storedColumn(deck, step.question);
  return question === undefined ? undefined : { question };
}

function hear(model: Model, known: Knowledge, choice: Choice, step: Step): Knowledge {
  const { posterior, answers } = known;
  if ("question" in choice && "answer" in step) {
    return {
      posterior: afterAnswer(model, posterior, choice.question, step.answer),
      answers: new Map(answers).set(choice.question, step.answer),
    };
  }
  const isRejection = "row" in choice && "right" in step && !step.right;
  return { posterior: isRejection ? afterRejection(posterior, choice.row) : posterior, answers };
}

function advance(settings: SmartSettings, steps: readonly Step[], known: Knowledge): SmartRound {
  const { posterior, answers } = known;
  const left = (settings.turns ?? TURNS) - steps.length;
  const isOver = left <= 0 || rightGuess(steps) !== undefined;
  const random = seededRandom(`${settings.seed}/${steps.length}`);
  const last = steps.at(-1);
  const before = last && choiceOf(settings.deck, last);
  const justAsked = before && "question" in before ? before.question : undefined;
  const now = { posterior, answers, justAsked, left };
  const next = isOver ? undefined : choose(modelFor(settings), now, random);
  return { settings, steps, posterior, answers, next };
}

function rightGuess(steps: readonly Step[]): string | undefined {
  const last = steps.at(-1);
  return last && "item" in last && last.right ? last.item : undefined;
}
