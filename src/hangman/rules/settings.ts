/** Reads the length and the misses that a player asks for. */
import { accept, type Result, reject } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { best } from "../../core/lists.ts";
import { quoted, series } from "../../core/text/phrases.ts";
import type { WordList } from "./word-list.ts";

const PLEASANT_LENGTH = 8;

/** The length to offer: long words are the kind ones, as they force the fewest misses. */
export function suggestLength(list: WordList): number {
  return best(list.lengths, (length) => [-Math.abs(length - PLEASANT_LENGTH)]);
}

/** A length that the list has. */
export function readLength(list: WordList, typed: string): Result<number> {
  const length = wholeNumber(typed);
  if (list.lengths.includes(length)) return accept(length);
  const problem = Number.isNaN(length)
    ? `${quoted(typed.trim())} is not a length.`
    : `The list has no word of length ${length}.`;
  return reject("bad-length", `${problem} Choose ${describeLengths(list.lengths)}.`);
}

/** A number of misses within the limit. */
export function readMisses(typed: string): Result<number> {
  const misses = wholeNumber(typed);
  if (misses >= 1 && misses <= LIMITS.misses) return accept(misses);
  const advice = `Choose a whole number from 1 to ${LIMITS.misses}.`;
  return reject("bad-misses", `${quoted(typed.trim())} is not a number of misses. ${advice}`);
}

/** Sorted lengths in runs: "2 to 20, 22 or 45". */
export function describeLengths(lengths: readonly number[]): string {
  const runs: number[][] = [];
  for (const length of lengths) {
    const run = runs.at(-1);
    if (run?.at(-1) === length - 1) run.push(length);
    else runs.push([length]);
  }
  const parts = runs.flatMap((run) =>
    run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run.map(String),
  );
  return series(parts, "or");
}

function wholeNumber(typed: string): number {
  return /^\d{1,9}$/.test(typed.trim()) ? Number(typed) : Number.NaN;
}
