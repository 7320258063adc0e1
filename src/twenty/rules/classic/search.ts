/** Classic mode: each answer narrows a range of the sorted deck. One wrong answer is fatal. */
import { accept, type Result, reject } from "../../../core/errors.ts";
import { at } from "../../../core/lists.ts";
import { type Deck, saysYes } from "../deck.ts";
import type { Answer, Inquiry, Step } from "../steps.ts";
import { findSplit, sortDeck } from "./sort.ts";

/** A round of classic mode. */
export interface ClassicRound {
  /** The deck, sorted. */
  readonly deck: Deck;
  /** The rows that agree with every answer, as a half-open range. */
  readonly start: number;
  readonly end: number;
  /** The next question. */
  readonly question: number;
  readonly steps: readonly Step[];
}

/** Sorts the deck, and starts with all of it. */
export function startClassic(deck: Deck): ClassicRound {
  return { deck: sortDeck(deck), start: 0, end: deck.items.length, question: 0, steps: [] };
}

/** What is being asked, or how the round ended. */
export function viewClassic({ deck, start, end, question, steps }: ClassicRound): Inquiry {
  const progress = { steps, turns: steps.length };
  const last = steps.at(-1);
  if (last && "right" in last && last.right)
    return { ...progress, status: "guessed", item: last.item };
  if (start === end) return { ...progress, status: "stumped" };
  if (end - start === 1 || question === deck.questions.length) {
    return { ...progress, status: "guessing", item: at(deck.items, start).name };
  }
  return { ...progress, status: "asking", question: at(deck.questions, question) };
}

/** Answers the question or the guess with yes or no. */
export function answerClassic(round: ClassicRound, answer: Answer): Result<ClassicRound> {
  const view = viewClassic(round);
  if (view.status === "guessed" || view.status === "stumped")
    return reject("over", "The round is over.");
  if (answer !== "yes" && answer !== "no")
    return reject("yes-or-no", "Classic mode takes only yes or no.");
  const yes = answer === "yes";
  if (view.status === "guessing") {
    const steps = [...round.steps, { item: view.item, right: yes }];
    return accept({ ...round, start: yes ? round.start : round.start + 1, steps });
  }
  const steps = [...round.steps, { question: view.question, answer }];
  return accept({ ...round, ...narrow(round, yes), question: round.question + 1, steps });
}

function narrow({ deck, start, end, question }: ClassicRound, yes: boolean) {
  const split = findSplit(deck.items, start, end, question);
  if (split >= 0) return yes ? { start: split, end } : { start, end: split };
  return saysYes(at(deck.items, start), question) === yes ? { start, end } : { start, end: start };
}
