/**
 * The words that a program may be holding. Programs differ over a list's capitals, repeats and
 * entries such as "yo-yo", and none is accused for that.
 */

import { decodeText } from "../../../core/text/decode.ts";
import { BLANK, isAscii, lettersOf, normalise } from "../../../core/text/letters.ts";
import type { Family } from "../../../hangman/rules/families.ts";
import { parseWordList } from "../../../hangman/rules/word-list.ts";

/** A word list, read in every fair way. */
export interface Dictionary {
  /** The lengths that have a word, shortest first. */
  readonly lengths: readonly number[];
  /** The entries of a length in lower case, words or not. One with capitals is also there as written. */
  entries(length: number): readonly string[];
  /** Whether an entry is a word by Fibber's own rules. */
  isWord(entry: string): boolean;
  /** Whether a program that takes the list as it is written, capitals and all, holds an entry. */
  isAsWritten(entry: string): boolean;
  /** Where an entry stands among those of its length. */
  placeOf(entry: string): number;
  /** Lengths that no entry has, however it is read: one between the list's own, and one past them. */
  readonly absentLengths: readonly number[];
  /** A family's size under each way of reading the list. Fibber's own is first. */
  sizes(family: Family): number[];
}

interface Listing {
  place: number;
  isWord: boolean;
  copies: number;
  hasLowerCase: boolean;
  /** Whether it has kept its capitals, which no guess then uncovers. */
  hasCapitals?: boolean;
}

const WAYS: readonly ((listing: Listing) => number)[] = [
  ({ isWord }) => Number(isWord),
  ({ isWord, copies }) => (isWord ? copies : 0),
  ({ isWord, hasLowerCase }) => Number(isWord && hasLowerCase),
  ({ hasCapitals }) => Number(!hasCapitals),
  ({ copies }) => copies,
  ({ hasLowerCase, hasCapitals }) => Number(hasLowerCase || hasCapitals === true),
];

/** Reads a word list. `source` names it in errors. */
export function readDictionary(content: Uint8Array, source: string): Dictionary {
  const list = parseWordList(content, source);
  const text = decodeText(content, source);
  const written = text.split(/\s+/);
  const listings = new Map<string, Listing>();
  /** The words that are also among the entries with their capitals. */
  const twofold = new Set<string>();
  const byLength = new Map<number, string[]>();

  function collect(length: number): string[] {
    const entries = [...list.words(length)];
    const capitalised = new Set<string>();
    for (const [place, word] of entries.entries())
      listings.set(word, { place, isWord: true, copies: 0, hasLowerCase: false });
    for (const text of written) {
      if (text.length !== length || text.includes(BLANK)) continue;
      const entry = normalise(text);
      if (lettersOf(entry).length !== length) continue;
      const listing = listings.get(entry) ?? {
        place: entries.length,
        isWord: false,
        copies: 0,
        hasLowerCase: false,
      };
      if (!listings.has(entry)) entries.push(entry);
      listing.copies++;
      listing.hasLowerCase ||= text === entry;
      listings.set(entry, listing);
      if (text !== entry) capitalised.add(text);
    }
    // A list with hardly a word in lower case cannot be played without folding it.
    for (const text of capitalised.size < 0.9 * entries.length ? capitalised : []) {
      listings.set(text, {
        place: entries.length,
        isWord: false,
        copies: 0,
        hasLowerCase: false,
        hasCapitals: true,
      });
      entries.push(text);
      twofold.add(normalise(text));
    }
    byLength.set(length, entries);
    return entries;
  }

  return {
    lengths: list.lengths,
    entries: (length) => byLength.get(length) ?? collect(length),
    isWord: (entry) => listings.get(entry)?.isWord === true,
    isAsWritten: (entry) => !twofold.has(entry) || listings.get(entry)?.hasLowerCase === true,
    placeOf: (entry) => listings.get(entry)?.place ?? 0,
    absentLengths: absentLengths(list.lengths, [...written, ...text.split(/[\r\n]+/)]),
    sizes({ words }) {
      const own = words.map((word) => listings.get(word) as Listing);
      return WAYS.map((weight) => own.reduce((size, listing) => size + weight(listing), 0));
    },
  };
}

function absentLengths(lengths: readonly number[], entries: readonly string[]): number[] {
  const used = new Set(lengths);
  const utf8 = new TextEncoder();
  for (const entry of entries) {
    used.add(entry.length);
    // C counts bytes.
    if (!isAscii(entry)) used.add(utf8.encode(entry).length);
  }
  const after = (length: number): number => (used.has(length + 1) ? after(length + 1) : length + 1);
  return [...new Set([after(Math.min(...lengths)), after(Math.max(...lengths))])];
}
