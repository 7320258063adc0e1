/** Reads a word list. Loading is what a player waits for, so only the length in play is built. */
import { InputError } from "../errors.ts";
import { checkSize, LIMITS } from "../limits.ts";
import { decodeText } from "../text/decode.ts";
import { count } from "../text/phrases.ts";
import { isWord, lettersOf, normalise, spell } from "./letters.ts";

/** Normalised words without duplicates, by their number of letters. */
export interface WordList {
  /** The lengths that have a word, shortest first. */
  readonly lengths: readonly number[];
  /** How many entries were not words, or were too long. */
  readonly skipped: number;
  /** The words of one length, in the file's order. */
  words(length: number): readonly string[];
}

const [SEPARATOR, LETTER, OTHER_ASCII, WIDE] = [0, 1, 2, 4];
const KINDS = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  // Ctrl-Z is how DOS programs end a file.
  if (/[\s,;]/.test(character) || code === 0x1a) return SEPARATOR;
  return /[a-z]/i.test(character) ? LETTER : OTHER_ASCII;
});

/** Reads words separated by white space, commas or semicolons. `source` names them in errors. */
export function parseWordList(
  content: string | Uint8Array,
  source: string = "word list",
): WordList {
  checkSize(source, content.length, LIMITS.wordListBytes, "a word list");
  const decoded = typeof content === "string" ? content : decodeText(content, source);
  const text = decoded.replace(/[^\S\t-\r ]|\x85/g, " ");
  const present = new Uint8Array(LIMITS.wordLetters + 1);
  let skipped = 0;
  scan(text, (length) => {
    if (length > 0 && length <= LIMITS.wordLetters) present[length] = 1;
    else skipped++;
  });
  const lengths = [...present.keys()].filter((length) => present[length]);
  if (lengths.length === 0) {
    const cause = skipped > 0 ? `has no words: ${describeSkipped(skipped)}` : "is empty";
    throw new InputError(`${source}: the list ${cause}. Put one word on each line.`);
  }
  const built = new Map<number, readonly string[]>();
  return {
    lengths,
    skipped,
    words(length) {
      const words = built.get(length) ?? collect(text, length);
      built.set(length, words);
      return words;
    },
  };
}

/** Says how many entries of a list were left out, and why. */
export function describeSkipped(skipped: number): string {
  return `skipped ${count(skipped, "entry", "entries")} with more than letters, or over ${LIMITS.wordLetters} of them`;
}

function collect(text: string, wanted: number): string[] {
  const words = new Set<string>();
  scan(text, (length, start, end, wide) => {
    if (length !== wanted) return;
    const entry = text.slice(start, end);
    words.add(wide ? spell(lettersOf(normalise(entry))) : entry.toLowerCase());
  });
  return [...words];
}

/** Visits each entry with its number of letters, or 0 if it is no word. ASCII costs no string. */
function scan(
  text: string,
  visit: (length: number, start: number, end: number, wide: boolean) => void,
): void {
  let start = 0;
  let seen = SEPARATOR;
  for (let i = 0; i <= text.length; i++) {
    const code = i < text.length ? text.charCodeAt(i) : 0x20;
    const kind = code < 128 ? (KINDS[code] as number) : WIDE;
    if (kind !== SEPARATOR) {
      seen |= kind;
      continue;
    }
    if (seen === LETTER) visit(i - start, start, i, false);
    else if (seen & OTHER_ASCII) visit(0, start, i, false);
    else if (seen) visit(wideLength(text.slice(start, i)), start, i, true);
    start = i + 1;
    seen = SEPARATOR;
  }
}

function wideLength(entry: string): number {
  // No script puts this many marks on its letters, and splitting a huge entry would fill memory.
  if (entry.length > LIMITS.wordLetters * 16) return 0;
  const word = normalise(entry);
  return isWord(word) ? lettersOf(word).length : 0;
}
