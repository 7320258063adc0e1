/**
 * Words as numbers, for the search. A word is a few *marks*: a mark is one of its letters with
 * all the places that it fills, so the words that share a mark are a family.
 */
import { isAscii, lettersOf } from "../letters.ts";

/** Words of one length. Words, letters, marks and rhymes are all numbered from 0. */
export interface Lexicon {
  /** The text of each letter. */
  readonly letters: readonly string[];
  /** The marks of word `w` are `marks[starts[w]]` up to `marks[starts[w + 1]]`. */
  readonly starts: Int32Array;
  readonly marks: Int32Array;
  /** The letter of each mark. */
  readonly letterOf: Int32Array;
  /** Each word's letters as a set of bits: see `bitOf`. */
  readonly letterBits: Int32Array;
}

/** A letter's bit in a set of letters. In a large alphabet, letters share their bits. */
export function bitOf(letter: number): number {
  return 1 << (letter & 31);
}

/** Scatters a number over 32 bits (the last step of MurmurHash3). */
export function scatter(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Numbers distinct words of `length` letters. */
export function buildLexicon(words: readonly string[], length: number): Lexicon {
  const { letters, spelling } = numberLetters(words, length);
  const starts = new Int32Array(words.length + 1);
  const marks = new Int32Array(spelling.length);
  const letterBits = new Int32Array(words.length);
  // A mark grows a place at a time. The first `letters.length` marks have no place yet.
  const letterOf = letters.map((_, letter) => letter);
  const grown = new Map<number, number>();
  const slotOf = new Int32Array(letters.length).fill(-1);
  let end = 0;
  for (let word = 0; word < words.length; word++) {
    const start = end;
    let bits = 0;
    for (let place = 0; place < length; place++) {
      const letter = spelling[word * length + place] as number;
      if ((slotOf[letter] as number) < start) {
        slotOf[letter] = end;
        marks[end++] = letter;
      }
      const slot = slotOf[letter] as number;
      const growth = (marks[slot] as number) * length + place;
      let mark = grown.get(growth);
      if (mark === undefined) {
        mark = letterOf.push(letter) - 1;
        grown.set(growth, mark);
      }
      marks[slot] = mark;
      bits |= bitOf(letter);
    }
    letterBits[word] = bits;
    starts[word + 1] = end;
  }
  return { letters, starts, marks, letterOf: Int32Array.from(letterOf), letterBits };
}

function numberLetters(
  words: readonly string[],
  length: number,
): { letters: string[]; spelling: Int32Array } {
  const numbers = new Map<string, number>();
  const numberOf = (letter: string): number =>
    numbers.get(letter) ?? numbers.set(letter, numbers.size).size - 1;
  const byCode = new Int32Array(128).fill(-1);
  const spelling = new Int32Array(words.length * length);
  let end = 0;
  for (const word of words) {
    if (!isAscii(word)) {
      for (const letter of lettersOf(word)) spelling[end++] = numberOf(letter);
      continue;
    }
    for (let place = 0; place < length; place++) {
      const code = word.charCodeAt(place);
      if (byCode[code] === -1) byCode[code] = numberOf(word.charAt(place));
      spelling[end++] = byCode[code] as number;
    }
  }
  return { letters: [...numbers.keys()], spelling };
}
