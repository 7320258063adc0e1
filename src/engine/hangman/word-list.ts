/** Reads a word list. */
import { InputError } from "../errors.ts";
import { checkSize, LIMITS } from "../limits.ts";
import { decodeText } from "../text/decode.ts";
import { count } from "../text/phrases.ts";
import { scanWords } from "./word-scan.ts";

/** Normalised words without duplicates, by their number of letters. */
export interface WordList {
  /** The lengths that have a word, shortest first. */
  readonly lengths: readonly number[];
  /** How many entries were not words, or were too long. */
  readonly skipped: number;
  /** The words of one length, in the file's order. */
  words(length: number): readonly string[];
}

/** Reads words separated by white space, commas or semicolons. `source` names them in errors. */
export function parseWordList(
  content: string | Uint8Array,
  source: string = "word list",
): WordList {
  checkSize(source, content.length, LIMITS.wordListBytes, "a word list");
  const { lengths, skipped, wordsOf } =
    typeof content === "string"
      ? scanWords(content)
      : scanWords(decodeText(content, source), content);
  if (lengths.length === 0) {
    const cause = skipped > 0 ? `has no words: ${describeSkipped(skipped)}` : "is empty";
    throw new InputError(`${source}: the list ${cause}. Put one word on each line.`);
  }
  const built = new Map<number, readonly string[]>();
  return {
    lengths,
    skipped,
    words(length) {
      const words = built.get(length) ?? wordsOf(length);
      built.set(length, words);
      return words;
    },
  };
}

/** Says how many entries of a list were left out, and why. */
export function describeSkipped(skipped: number): string {
  return `skipped ${count(skipped, "entry", "entries")} with more than letters, or over ${LIMITS.wordLetters} of them`;
}
