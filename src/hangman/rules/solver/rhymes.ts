/**
 * A *rhyme* is a group of words that differ in one mark only: bill, fill and hill, or buffed,
 * bussed and buzzed. A miss need rule out just one of them, so m such words force m − 1 misses.
 */
import { highBits, lowBits } from "./fingerprint.ts";
import type { Lexicon } from "./lexicon.ts";

/** Rhymes of two words or more, numbered from 0. */
export interface Rhymes {
  /** How many words each has. */
  readonly sizes: Int32Array;
  /** Word `w` is in `rhymes` from `starts[w]` up to `starts[w + 1]`, the largest first. */
  readonly starts: Int32Array;
  readonly rhymes: Int32Array;
}

const NONE = -1;

/** Finds every rhyme. */
export function findRhymes(lexicon: Lexicon): Rhymes {
  const { rhymeAt, sizes } = groupEntries(lexicon);
  const starts = new Int32Array(lexicon.size + 1);
  const rhymes = new Int32Array(rhymeAt.length);
  let end = 0;
  for (let word = 0; word < lexicon.size; word++) {
    const start = end;
    for (let i = lexicon.starts[word] as number; i < (lexicon.starts[word + 1] as number); i++) {
      const rhyme = rhymeAt[i] as number;
      if (rhyme === NONE) continue;
      const size = sizes[rhyme] as number;
      let slot = end++;
      for (; slot > start && (sizes[rhymes[slot - 1] as number] as number) < size; slot--) {
        rhymes[slot] = rhymes[slot - 1] as number;
      }
      rhymes[slot] = rhyme;
    }
    starts[word + 1] = end;
  }
  return { sizes: Int32Array.from(sizes), starts, rhymes };
}

/** Two entries rhyme when their words have the same fingerprint without them. */
function groupEntries({ size, starts, marks }: Lexicon): { rhymeAt: Int32Array; sizes: number[] } {
  const entries = starts[size] as number;
  const lastSlot = 2 ** Math.ceil(Math.log2(entries * 2)) - 1;
  const table = new Int32Array(lastSlot + 1).fill(NONE);
  const lows = new Int32Array(entries);
  const highs = new Int32Array(entries);
  const rhymeAt = new Int32Array(entries).fill(NONE);
  const sizes: number[] = [];
  for (let word = 0; word < size; word++) {
    const start = starts[word] as number;
    const end = starts[word + 1] as number;
    let wordLow = 0;
    let wordHigh = 0;
    for (let i = start; i < end; i++) {
      wordLow ^= lowBits(marks[i] as number);
      wordHigh ^= highBits(marks[i] as number);
    }
    for (let i = start; i < end; i++) {
      const low = wordLow ^ lowBits(marks[i] as number);
      const high = wordHigh ^ highBits(marks[i] as number);
      lows[i] = low;
      highs[i] = high;
      let slot = low & lastSlot;
      let first = table[slot] as number;
      while (first !== NONE && (lows[first] !== low || highs[first] !== high)) {
        slot = (slot + 1) & lastSlot;
        first = table[slot] as number;
      }
      if (first === NONE) {
        table[slot] = i;
        continue;
      }
      if (rhymeAt[first] === NONE) rhymeAt[first] = sizes.push(1) - 1;
      const rhyme = rhymeAt[first] as number;
      rhymeAt[i] = rhyme;
      sizes[rhyme] = (sizes[rhyme] as number) + 1;
    }
  }
  return { rhymeAt, sizes };
}
