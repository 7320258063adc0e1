/** Reads a word list. */

import { InputError } from "../../core/errors.ts";
import { checkSize, LIMITS } from "../../core/limits.ts";
import { decodeText } from "../../core/text/decode.ts";
import { lettersOf } from "../../core/text/letters.ts";
import { count, quoted, series } from "../../core/text/phrases.ts";
import { signatureOf } from "../../core/text/signatures.ts";
import { scanWords } from "./word-scan.ts";

/** Normalised words without duplicates, by their number of letters. */
export interface WordList {
  /** The lengths that have a word, shortest first. */
  readonly lengths: readonly number[];
  /** How many entries were not words, or were too long. */
  readonly skipped: number;
  /** Sentences for the player on how the file was read. One about phrases comes last. */
  readonly notices?: string[];
  /** Whether some lines look like phrases or clues, which a word set would keep whole. */
  readonly hasPhrases?: boolean;
  /** Set where every word is known to use only a to z, which spares a look at their letters. */
  readonly isAscii?: boolean;
  /** What `suggestMisses` gives for each length, where that has been worked out ahead. */
  readonly suggestedMisses?: Readonly<Record<number, number>>;
  /** The words of one length, in the file's order. */
  words(length: number): readonly string[];
}

/** Reads words separated by white space, commas or semicolons. `source` names them in errors. */
export function parseWordList(
  content: string | Uint8Array,
  source: string = "word list",
): WordList {
  checkSize(source, content.length, LIMITS.wordListBytes, "a word list");
  if (signatureOf(content)) {
    throw new InputError(
      `${source}: this is a formatted document, such as a Word, Excel or RTF file. Save it as plain text (.txt).`,
    );
  }
  const notices: string[] = [];
  const isText = typeof content === "string";
  const text = isText ? content : decodeText(content, source, (notice) => notices.push(notice));
  // So far, a notice can only say that the bytes were not UTF-8.
  const isAscii = !isText && text.length === content.length && notices.length === 0;
  const { lengths, skipped, firstSkipped, wordsOf } = scanWords(text, isText ? undefined : content);
  const examples = series(firstSkipped.map(quoted), "and");
  const skips = `${describeSkipped(skipped)}${skipped > firstSkipped.length ? ", such as" : ":"} ${examples}`;
  if (lengths.length === 0) {
    const cause = skipped > 0 ? `has no words: ${skips}` : "is empty";
    throw new InputError(`${source}: the list ${cause}. Put one word on each line.`);
  }
  if (skipped > 0) notices.push(`${source}: ${skips}.`);
  const phrase = firstPhrase(text);
  if (phrase) {
    notices.push(
      `${source}: lines such as ${quoted(phrase)} have several words. Each word was read alone.`,
    );
  }
  const built = new Map<number, readonly string[]>();
  return {
    lengths,
    skipped,
    notices,
    hasPhrases: phrase !== undefined,
    isAscii,
    words(length) {
      const words = built.get(length) ?? wordsOf(length);
      built.set(length, words);
      return words;
    },
  };
}

/** Says how many entries of a list were left out, and why. */
function describeSkipped(skipped: number): string {
  return `skipped ${count(skipped, "entry", "entries")} with more than letters, or over ${LIMITS.wordLetters} of them`;
}

/** The start of the first line in which a space or a tab, and no comma, stands between two words. */
function firstPhrase(text: string): string | undefined {
  if (!text.includes(" ") && !text.includes("\t")) return undefined;
  const gap = text.search(/[ \t](?<=[^\s,;].)[ \t]*[^\s,;\d]/);
  if (gap < 0) return undefined;
  // Three or more words with spaces, on the only line, are just a list.
  if (!/[\r\n\t]/.test(text.trim()) && text.trim().split(" ", 3).length > 2) return undefined;
  const start = Math.max(text.lastIndexOf("\n", gap), text.lastIndexOf("\r", gap)) + 1;
  return /.*/
    .exec(text.slice(start, start + 100))?.[0]
    .replace(/\s+/g, " ")
    .trim();
}

/** Whether a list has a word. */
export function hasWord(list: WordList, word: string): boolean {
  return list.words(lettersOf(word).length).includes(word);
}
