/**
 * Finds the words in a text. Loading is what a player waits for, so one pass notes where each word
 * is, and only the length in play ever becomes strings.
 */
import { LIMITS } from "../../core/limits.ts";
import { isWord, lettersOf, normalise, spell } from "../../core/text/letters.ts";

/** What a pass over a text found. */
export interface Scan {
  readonly lengths: number[];
  readonly skipped: number;
  /** The first few entries that were skipped. */
  readonly firstSkipped: string[];
  /** Builds the words of one length: normalised, and without duplicates. */
  wordsOf(length: number): string[];
}

// An entry's kind is its characters' kinds together, so these are bits. OTHER is never part of a
// word. WIDE needs a closer look: it is past ASCII, or may be wrapped around a word.
const [SEPARATOR, LOWER, UPPER, OTHER, WIDE] = [0, 1, 2, 4, 8];

const KINDS = new Uint8Array(0x10000)
  .fill(WIDE)
  .fill(OTHER, 0, 0x80)
  .fill(UPPER, 0x41, 0x5b)
  .fill(LOWER, 0x61, 0x7b)
  .fill(SEPARATOR, 0x2000, 0x200b);
// Ctrl-Z is how DOS programs end a file.
for (const separator of " ,;\t\n\v\f\r\x1a\xa0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff") {
  KINDS[separator.charCodeAt(0)] = SEPARATOR;
}
for (const wrapper of `"[]`) KINDS[wrapper.charCodeAt(0)] = WIDE;
/** An apostrophe wraps a word only in an entry that starts with one of these. */
const [APOSTROPHE, BRACKET] = [0x27, 0x5b];

const SKIPPED_SHOWN = 3;
/** Soft hyphens, zero-width spaces and word joiners, which come along with pasted text. */
const INVISIBLE = /[\xad\u200b\u2060]/g;
/** What CSV and JSON put around a word. */
const WRAPPERS = /^[["\u201c\u201e\u00ab]+|[\]"\u201d\u201c\u00bb]+$/g;
/** These go only as a pair, since one alone is an apostrophe. */
const SINGLE_QUOTES = /^['\u2018](.*)['\u2019]$/;

/** Scans a text. Its file's bytes are quicker to read, where each of them is one character. */
export function scanWords(text: string, bytes?: Uint8Array): Scan {
  const codes = bytes?.length === text.length ? bytes : codesOf(text);
  // Each entry's start and kind share one number. Unused room is never paged in.
  const places = new Int32Array((text.length >> 1) + 1);
  const sizes = new Uint8Array(places.length);
  const counts = new Int32Array(LIMITS.wordLetters + 1);
  const entries = notePlaces(text, codes, places, sizes, counts);
  const [skipped = 0] = counts;
  const lengths = [...counts.keys()].filter((length) => length > 0 && counts[length]);
  const firstSkipped: string[] = [];
  for (let i = 0; firstSkipped.length < Math.min(skipped, SKIPPED_SHOWN); i++) {
    i = sizes.indexOf(0, i);
    firstSkipped.push(entryAt(text, (places[i] as number) >> 4));
  }

  function wordsOf(length: number): string[] {
    const words = new Set<string>();
    for (let i = 0; i < entries && length > 0; i++) {
      if (sizes[i] !== length) continue;
      const place = places[i] as number;
      const start = place >> 4;
      if (place & WIDE) words.add(spell(wideLetters(text, start) ?? []));
      else if (place & UPPER) words.add(text.slice(start, start + length).toLowerCase());
      else words.add(text.slice(start, start + length));
    }
    return [...words];
  }
  return { lengths, skipped, firstSkipped, wordsOf };
}

/** Notes each entry's place and size (0 if it is no word), and counts sizes. Gives the entries. */
function notePlaces(
  text: string,
  codes: Uint8Array | Uint16Array,
  places: Int32Array,
  sizes: Uint8Array,
  counts: Int32Array,
): number {
  const kinds = KINDS;
  const most = LIMITS.wordLetters;
  let entries = 0;
  for (let i = 0, end = codes.length; i < end; i++) {
    const start = i;
    let kind = 0;
    for (; i < end; i++) {
      const next = kinds[codes[i] as number] as number;
      if (next === 0) break;
      kind |= next;
    }
    if (kind === 0) continue;
    if (kind & OTHER && (codes[start] === APOSTROPHE || codes[start] === BRACKET)) kind = WIDE;
    const letters = kind < OTHER ? i - start : kind & OTHER ? 0 : wideLetters(text, start)?.length;
    if (letters === undefined) continue;
    const size = letters <= most ? letters : 0;
    places[entries] = (start << 4) | kind;
    sizes[entries++] = size;
    counts[size] = (counts[size] as number) + 1;
  }
  return entries;
}

/** The letters of a WIDE entry: none if it is no word, and undefined if it is only wrapping. */
function wideLetters(text: string, start: number): string[] | undefined {
  const entry = entryAt(text, start);
  // No script puts this many marks on its letters, and splitting a huge entry would fill memory.
  if (entry.length > LIMITS.wordLetters * 16) return [];
  const word = normalise(
    entry.replace(INVISIBLE, "").replace(WRAPPERS, "").replace(SINGLE_QUOTES, "$1"),
  );
  if (word === "") return undefined;
  return isWord(word) ? lettersOf(word) : [];
}

function entryAt(text: string, start: number): string {
  let end = start;
  while (end < text.length && KINDS[text.charCodeAt(end)] !== SEPARATOR) end++;
  return text.slice(start, end);
}

function codesOf(text: string): Uint16Array {
  const codes = new Uint16Array(text.length);
  for (let i = 0; i < text.length; i++) codes[i] = text.charCodeAt(i);
  return codes;
}
