/** The five answers, as people type and read them. */

import { accept, type Result } from "../../core/errors.ts";
import { bareAnswer, notAnAnswer, readYesNo } from "../../core/text/yes-no.ts";
import { type Answer, answerSchema } from "./steps.ts";

const HEDGES: readonly (readonly [Answer, RegExp])[] = [
  ["probably", /^(p|probably|mostly|usually)$/],
  ["unknown", /^(\?|d|dk|idk|(i )?(don['\u2019]?t|do not) know|dunno|not sure|unknown|maybe)$/],
  ["probably not", /^(pn|probably not|not really|rarely)$/],
];

/** Every answer, from yes to no. */
export const ANSWERS: readonly Answer[] = answerSchema.options;

/** Reads any of the five answers. */
export function readAnswer(typed: string): Result<Answer> {
  const firm = readYesNo(typed);
  if (firm.ok) return firm;
  const text = bareAnswer(typed);
  const answer = HEDGES.find(([, spelling]) => spelling.test(text))?.[0];
  return answer
    ? accept(answer)
    : notAnAnswer(typed, "y, n, probably, probably not, or ? if you don't know");
}

/** An answer as a screen shows it. */
export function wordsFor(answer: Answer): string {
  return answer === "unknown" ? "don't know" : answer;
}

/** The answer that a cell stands for. It rounds as `saysYes` does. */
export function answerFor(share: number): Answer {
  if (Number.isNaN(share)) return "unknown";
  if (share > 0.5) return share > 0.7 ? "yes" : "probably";
  return share < 0.3 ? "no" : "probably not";
}
