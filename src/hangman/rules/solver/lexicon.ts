/**
 * Candidates as numbers, for the search. A word is a few *marks*. A mark is one of its hidden
 * letters with all the places that it fills, so the words that share a mark are a family.
 */
import { BLANK, isAscii, lettersOf } from "../../../core/text/letters.ts";

/** Words, letters and marks are each numbered from 0. */
export interface Lexicon {
  readonly size: number;
  /** The text of each letter. */
  readonly alphabet: readonly string[];
  /** Word `w` has the entries of `marks` and `letters` from `starts[w]` up to `starts[w + 1]`. */
  readonly starts: Int32Array;
  readonly marks: Int32Array;
  readonly letters: Int32Array;
  /** How many different marks there are, at most. */
  readonly markCount: number;
  /** Each word's letters as a set of bits. */
  readonly letterBits: Int32Array;
}

/** A letter's bit. Past 32 letters they share, so only a clear bit is proof of anything. */
export function bitOf(letter: number): number {
  return 1 << (letter & 31);
}

/** Numbers the candidates of a pattern. The letters that it shows play no further part. */
export function buildLexicon(words: readonly string[], pattern: string): Lexicon {
  const blanks = lettersOf(pattern).flatMap((shown, place) => (shown === BLANK ? place : []));
  const { alphabet, spelling } = numberLetters(words, blanks);
  const starts = new Int32Array(words.length + 1);
  const marks = new Int32Array(spelling.length);
  const letters = new Int32Array(spelling.length);
  const letterBits = new Int32Array(words.length);
  const entryOf = new Int32Array(alphabet.length).fill(-1);
  // A letter in a single place has a mark by formula. Each further place extends it to a new one.
  const singles = alphabet.length * blanks.length;
  const extended = new Map<number, number>();
  let end = 0;
  for (let word = 0; word < words.length; word++) {
    const start = end;
    let bits = 0;
    for (let place = 0; place < blanks.length; place++) {
      const letter = spelling[word * blanks.length + place] as number;
      const entry = entryOf[letter] as number;
      if (entry >= start) {
        const extension = (marks[entry] as number) * blanks.length + place;
        if (!extended.has(extension)) extended.set(extension, singles + extended.size);
        marks[entry] = extended.get(extension) as number;
      } else {
        entryOf[letter] = end;
        letters[end] = letter;
        marks[end++] = letter * blanks.length + place;
        bits |= bitOf(letter);
      }
    }
    letterBits[word] = bits;
    starts[word + 1] = end;
  }
  const markCount = singles + extended.size;
  return { size: words.length, alphabet, starts, marks, letters, markCount, letterBits };
}

function numberLetters(
  words: readonly string[],
  places: readonly number[],
): { alphabet: string[]; spelling: Int32Array } {
  const numbers = new Map<string, number>();
  const numberOf = (letter: string): number =>
    numbers.get(letter) ?? numbers.set(letter, numbers.size).size - 1;
  const byCode = new Int32Array(128).fill(-1);
  const spelling = new Int32Array(words.length * places.length);
  let end = 0;
  for (const word of words) {
    if (isAscii(word)) {
      for (const place of places) {
        const code = word.charCodeAt(place);
        if (byCode[code] === -1) byCode[code] = numberOf(word.charAt(place));
        spelling[end++] = byCode[code] as number;
      }
    } else {
      const letters = lettersOf(word);
      for (const place of places) spelling[end++] = numberOf(letters[place] as string);
    }
  }
  return { alphabet: [...numbers.keys()], spelling };
}
