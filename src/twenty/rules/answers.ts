/** The five answers, as people type and read them. */
import { accept, type Result, reject } from "../../core/errors.ts";
import { quoted } from "../../core/text/phrases.ts";
import { keyOf } from "./deck.ts";
import type { Answer } from "./steps.ts";

const SPELLINGS: readonly (readonly [Answer, RegExp])[] = [
  ["yes", /^(y|yes|yeah|yep|yup)$/],
  ["probably", /^(p|probably|mostly|usually)$/],
  ["unknown", /^(\?|d|dk|idk|(i )?(don['’]?t|do not) know|dunno|not sure|unknown|maybe)$/],
  ["probably not", /^(pn|probably not|not really|rarely)$/],
  ["no", /^(n|no|nope|nah)$/],
];

/** Every answer, from yes to no. */
export const ANSWERS: readonly Answer[] = SPELLINGS.map(([answer]) => answer);

/** Reads any of the five answers. */
export function readAnswer(typed: string): Result<Answer> {
  const text = keyOf(typed).replace(/[.!]+$/, "");
  const answer = SPELLINGS.find(([, spelling]) => spelling.test(text))?.[0];
  return answer
    ? accept(answer)
    : notAnAnswer(typed, "y, n, probably, probably not, or ? if you don't know");
}

/** Reads a plain yes or no. */
export function readYesNo(typed: string): Result<"yes" | "no"> {
  const read = readAnswer(typed);
  return read.ok && (read.value === "yes" || read.value === "no")
    ? accept(read.value)
    : notAnAnswer(typed, "y or n");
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

function notAnAnswer(typed: string, choices: string) {
  const problem = typed.trim() === "" ? "" : `${quoted(typed.trim())} is not an answer here. `;
  return reject("not-an-answer", `${problem}Type ${choices}.`);
}
