/**
 * A *rhyme* is a group of words that differ in one mark only: bill, fill, hill, or buffed, bussed,
 * buzzed. A guess rules out at most one of them, so a rhyme of m words forces m − 1 misses.
 */
import { type Lexicon, scatter } from "./lexicon.ts";

/** The rhymes of word `w` are `rhymes[starts[w]]` up to `rhymes[starts[w + 1]]`. */
export interface Rhymes {
  readonly count: number;
  readonly starts: Int32Array;
  readonly rhymes: Int32Array;
}

/** Finds every rhyme of two words or more. */
export function findRhymes({ starts, marks }: Lexicon): Rhymes {
  const words = starts.length - 1;
  const total = starts[words] as number;
  const slots = 2 ** Math.ceil(Math.log2(total * 1.5));
  const table = new Int32Array(slots * 3);
  const rhymeAt = new Int32Array(total).fill(-1);
  let count = 0;
  for (let word = 0; word < words; word++) {
    const start = starts[word] as number;
    const end = starts[word + 1] as number;
    let low = 0;
    let high = 0;
    for (let i = start; i < end; i++) {
      low ^= scatter((marks[i] as number) + 1);
      high ^= scatter(~(marks[i] as number));
    }
    for (let i = start; i < end; i++) {
      // The 64-bit fingerprint of the word without this mark.
      const restLow = low ^ scatter((marks[i] as number) + 1);
      const restHigh = high ^ scatter(~(marks[i] as number));
      let slot = (restLow & (slots - 1)) * 3;
      while (table[slot] !== 0 && (table[slot + 1] !== restLow || table[slot + 2] !== restHigh)) {
        slot = slot + 3 === table.length ? 0 : slot + 3;
      }
      const first = (table[slot] as number) - 1;
      if (first < 0) {
        table[slot] = i + 1;
        table[slot + 1] = restLow;
        table[slot + 2] = restHigh;
      } else {
        if (rhymeAt[first] === -1) rhymeAt[first] = count++;
        rhymeAt[i] = rhymeAt[first] as number;
      }
    }
  }
  const rhymeStarts = new Int32Array(words + 1);
  let kept = 0;
  for (let word = 0; word < words; word++) {
    for (let i = starts[word] as number; i < (starts[word + 1] as number); i++) {
      if (rhymeAt[i] !== -1) rhymeAt[kept++] = rhymeAt[i] as number;
    }
    rhymeStarts[word + 1] = kept;
  }
  return { count, starts: rhymeStarts, rhymes: rhymeAt };
}
