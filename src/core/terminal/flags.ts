/** Reads the values of numeric flags. */
import { InputError } from "../errors.ts";
import { quoted } from "../text/phrases.ts";

/** A whole number from `least` to `most`. */
export function wholeFlag(
  flag: string,
  text: string,
  most: number = Number.MAX_SAFE_INTEGER,
  least: number = 0,
): number {
  if (/^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most)
    return Number(text);
  const range = most === Number.MAX_SAFE_INTEGER ? `from ${least} up` : `from ${least} to ${most}`;
  throw new InputError(`${flag}: ${quoted(text)} is not a whole number ${range}.`);
}

/** A number above 0. */
export function positiveFlag(flag: string, text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InputError(`${flag}: ${quoted(text)} is not a number above 0.`);
}
