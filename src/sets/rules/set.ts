/** A word set: a short list of words and phrases, each played once. */

import * as v from "valibot";
import { InputError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import type { Infer } from "../../core/schemas.ts";
import { grouped } from "../../core/text/phrases.ts";
import { readLanguage } from "../../hangman/rules/language.ts";
import { cleanText, PHRASE_LENGTH, readPhrase } from "../../hangman/rules/phrase.ts";

/** The misses of each entry, unless the set says otherwise. */
export const SET_MISSES = 8;

/** The largest set. Clues and titles are counted in characters. */
export const SET_LIMITS: Readonly<Record<"entries" | "clue" | "title" | "fileBytes", number>> = {
  entries: 10_000,
  clue: 500,
  title: 100,
  fileBytes: 8 * 2 ** 20,
};

/** The most rows of a list. It leaves room for titles, headings and repeats. */
export const MOST_ROWS: number = 2 * SET_LIMITS.entries;
/** The most cells of a list, empty ones too. */
export const MOST_CELLS: number = 10 * MOST_ROWS;

/** The error for a list past one of these limits. */
export function tooManyEntries(source: string): InputError {
  const limit = grouped(SET_LIMITS.entries);
  return new InputError(`${source}: too large for a word set, whose limit is ${limit} entries.`);
}

/** A text as the title of a set or a shared deck. */
export function titleFrom(text: string): string {
  return cleanText(cleanText(text).slice(0, SET_LIMITS.title));
}

/** The schema of a title. */
export const titleSchema = v.pipe(v.string(), v.transform(titleFrom), v.nonEmpty());

const entry = v.object({
  text: v.pipe(
    v.string(),
    v.transform(cleanText),
    v.check((text) => readPhrase(text).ok),
  ),
  clue: v.optional(v.pipe(v.string(), v.transform(cleanText), v.maxLength(SET_LIMITS.clue))),
});

/** Checks a set that comes from a link, from storage or from a program. */
export const setSchema = v.object({
  title: titleSchema,
  /** A language tag, such as `es`. */
  language: v.pipe(
    v.string(),
    v.check((tag) => readLanguage(tag).ok && /^[a-z\d-]+$/i.test(tag)),
  ),
  /** `SET_MISSES` unless given. */
  misses: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LIMITS.misses))),
  /** Shows the hanged figure in place of the gentle picture. */
  gallows: v.optional(v.boolean()),
  entries: v.pipe(v.array(entry), v.nonEmpty(), v.maxLength(SET_LIMITS.entries)),
});

/** A set and its settings, as it is stored and shared. */
export type WordSet = Infer<typeof setSchema>;

/** A word or phrase, and its clue. */
export type SetEntry = Infer<typeof entry>;

/** The entries of edited rows, as they were typed. Throws an `InputError` that names a bad row. */
export function entriesOfRows(rows: readonly (readonly string[])[]): SetEntry[] {
  const entries = rows.flatMap((row, i) => {
    const [text = "", clue = ""] = row.map(cleanText);
    if (!text && !clue) return [];
    const fault = faultOf(text, clue);
    if (fault) throw new InputError(`Row ${i + 1} cannot be saved, as ${fault}.`);
    return clue ? { text, clue } : { text };
  });
  if (entries.length > 0 && entries.length <= SET_LIMITS.entries) return entries;
  throw new InputError(`A set has from 1 to ${grouped(SET_LIMITS.entries)} entries.`);
}

/** Why a clean text and its clue cannot be an entry, if they cannot. */
export function faultOf(text: string, clue: string): string | undefined {
  if (text === "") return "it has nothing to guess";
  const phrase = readPhrase(text);
  if (!phrase.ok)
    return phrase.reason === "too-long"
      ? `it has over ${PHRASE_LENGTH} characters`
      : "it has no letters";
  return clue.length > SET_LIMITS.clue
    ? `its clue has over ${SET_LIMITS.clue} characters`
    : undefined;
}
