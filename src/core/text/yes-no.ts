/** Yes and no, as people type them. */
import { accept, type Rejection, type Result, reject } from "../errors.ts";
import { quoted } from "./phrases.ts";

/** A typed answer without its case, spare spaces and final marks. */
export function bareAnswer(typed: string): string {
  return typed
    .trim()
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/[.!]+$/, "");
}

/** Reads a plain yes or no. */
export function readYesNo(typed: string): Result<"yes" | "no"> {
  const text = bareAnswer(typed);
  if (/^(y|yes|yeah|yep|yup)$/.test(text)) return accept("yes");
  return /^(n|no|nope|nah)$/.test(text) ? accept("no") : notAnAnswer(typed, "y or n");
}

/** Turns down what was typed, and says what to type. */
export function notAnAnswer(typed: string, choices: string): Rejection {
  const problem = typed.trim() === "" ? "" : `${quoted(typed.trim())} is not an answer here. `;
  return reject("not-an-answer", `${problem}Type ${choices}.`);
}
