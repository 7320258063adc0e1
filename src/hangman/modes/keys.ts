/** The letters that a player is offered, and what to make of a letter from another keyboard. */
import { accept, type Result, reject } from "../../core/errors.ts";
import { A_TO_Z } from "../../core/text/alphabets.ts";
import { alphabetOf, isWord, lettersOf, normalise } from "../../core/text/letters.ts";
import { quoted } from "../../core/text/phrases.ts";
import type { SpelledList, Spelling } from "../rules/phrase.ts";
import type { WordList } from "../rules/word-list.ts";

/** Fewer words of one length than this make a small list. */
export const FEW_WORDS = 200;

const SCRIPTS = ["Latin", "Cyrillic", "Greek", "Arabic", "Hebrew", "Hangul", "Thai", "Devanagari"];

const known = new WeakMap<readonly string[], readonly string[]>();

/** How a list's words are written, if it was read in a language. */
export function spellingOf(list: WordList): Spelling | undefined {
  return (list as Partial<SpelledList>).spelling;
}

/** The keys for words of one length: their letters, and all of a to z if they use any. */
export function keysFor(list: WordList, length: number): readonly string[] {
  const spelling = spellingOf(list);
  if (spelling) return spelling.keys;
  if (list.isAscii) return A_TO_Z;
  const own = list.words(length);
  const keys = known.get(own) ?? lettersIn(own.length < FEW_WORDS ? sampleOf(list) : own);
  known.set(own, keys);
  return keys;
}

/** A typed guess, unless it is in a script that the keys lack. Full-width letters are made plain. */
export function readKeyed(typed: string, keys: readonly string[]): Result<string> {
  if (/^[ -~]*$/.test(typed) && keys.includes("a")) return accept(typed);
  const text = typed.replace(/[\uff21-\uff5a]/g, (wide) =>
    keys.includes(wide.toLowerCase()) ? wide : wide.normalize("NFKC"),
  );
  const isForeign = SCRIPTS.map((name) => new RegExp(`\\p{Script=${name}}`, "u")).some(
    (script) => script.test(text) && !script.test(keys.join("")),
  );
  if (!isForeign || keys.length === 0) return accept(text);
  return reject(
    "other-script",
    `${quoted(text.trim())} is from another alphabet. Your keyboard may be set to another language.`,
  );
}

/** A typed guess, unless it has a letter that no key has, and so no word either. */
export function withinKeys(typed: string, keys: readonly string[]): Result<string> {
  const word = normalise(typed.trim());
  const stray =
    isWord(word) && keys.length > 0 && lettersOf(word).find((letter) => !keys.includes(letter));
  return stray
    ? reject("no-key", `${quoted(stray)} is not in this round's alphabet.`)
    : accept(typed);
}

/** With few words, the keys would give the answer away, so add the letters of other words. */
function sampleOf(list: WordList): string[] {
  return list.lengths.flatMap((length) => list.words(length).slice(0, FEW_WORDS));
}

function lettersIn(words: readonly string[]): readonly string[] {
  if (!/[^a-z]/.test(words.join(""))) return A_TO_Z;
  const letters = alphabetOf(words);
  return letters.some((letter) => A_TO_Z.includes(letter))
    ? alphabetOf([...A_TO_Z, ...letters])
    : letters;
}
