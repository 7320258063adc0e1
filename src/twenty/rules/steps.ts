/** What a player can say, and the record of one turn. */

/** The five answers to a question. */
export type Answer = "yes" | "probably" | "unknown" | "probably not" | "no";

/** One turn: a question with its answer, or a guess. It holds text, so that it can be stored. */
export type Step =
  | { readonly question: string; readonly answer: Answer }
  | { readonly item: string; readonly right: boolean };

/** How far each answer leans to yes, on the scale of a deck's cells. */
export const LEANING: Readonly<Record<Answer, number>> = {
  yes: 1,
  probably: 0.8,
  unknown: 0.5,
  "probably not": 0.2,
  no: 0,
};
