/** What the two modes in which the program asks have in common. */

import * as v from "valibot";
import type { Result } from "../../core/errors.ts";
import type { Infer } from "../../core/schemas.ts";
import { readYesNo } from "../../core/text/yes-no.ts";
import { ANSWERS, readAnswer } from "../rules/answers.ts";
import type { Deck } from "../rules/deck.ts";
import type { Answer, Inquiry } from "../rules/steps.ts";
import { type ItemView, type TwentyView, viewItem, viewTwenty } from "./decks.ts";

/** The schema of an answer as a move: one of the five, or a usual way of typing one, such as `y`. */
export const answerMove = v.object({ type: v.literal("answer"), answer: v.string() });

/** An answer as a move. */
export type AnswerMove = Infer<typeof answerMove>;

/** What a player sees while the program asks. */
export interface GuesserView extends TwentyView {
  /** `pleading` is out of turns, and asks for more. */
  readonly status: "asking" | "guessing" | "pleading" | "guessed" | "stumped";
  /** What waits for an answer, as a sentence. */
  readonly question?: string;
  /** The guess that waits, or the one that was right. */
  readonly item?: ItemView;
  /** The answers that it takes now. */
  readonly answers: readonly Answer[];
}

/** An engine's view in words. `graded` offers all five answers to a question. */
export function viewGuesser(name: string, deck: Deck, view: Inquiry, graded: boolean): GuesserView {
  const base = { ...viewTwenty(name, deck, view.steps), status: view.status };
  if (view.status === "stumped") return { ...base, answers: [] };
  if (view.status === "asking")
    return { ...base, question: view.question, answers: graded ? ANSWERS : ["yes", "no"] };
  const item = viewItem(name, deck, view.item);
  if (view.status === "guessed") return { ...base, item, answers: [] };
  return { ...base, item, question: `Is it ${item.spoken}?`, answers: ["yes", "no"] };
}

/** Reads a typed answer, among those that a view takes. */
export function readAnswerTo({ answers }: GuesserView, typed: string): Result<Answer> {
  return answers.length === 2 ? readYesNo(typed) : readAnswer(typed);
}
