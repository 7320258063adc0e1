/** What a player can say, the record of one turn, and how far a round has got. */
import * as v from "valibot";
import type { Infer } from "../../core/schemas.ts";

/** The schema of an answer. */
export const answerSchema = v.picklist(["yes", "probably", "unknown", "probably not", "no"]);

/** The five answers to a question. */
export type Answer = Infer<typeof answerSchema>;

/** The schema of a round's steps. */
export const stepsSchema = v.array(
  v.union([
    v.object({ question: v.string(), answer: answerSchema }),
    v.object({ item: v.string(), right: v.boolean() }),
  ]),
);

/** One turn: a question with its answer, or a guess. It holds text, so that it can be stored. */
export type Step = Infer<typeof stepsSchema>[number];

/** How far each answer leans to yes, on the scale of a deck's cells. */
export const LEANING: Readonly<Record<Answer, number>> = {
  yes: 1,
  probably: 0.8,
  unknown: 0.5,
  "probably not": 0.2,
  no: 0,
};

/** The usual length of a round. A question or a guess takes one turn. */
export const TURNS = 20;

/** What the player may see while the program asks. `turns` counts those that have been answered. */
export type Inquiry = { readonly steps: readonly Step[]; readonly turns: number } & (
  | { readonly status: "asking"; readonly question: string }
  | { readonly status: "guessing"; readonly item: string }
  | { readonly status: "guessed"; readonly item: string }
  | { readonly status: "stumped" }
);
