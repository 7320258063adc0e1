/** A chance of yes for every cell of a deck, held as bytes so that the inner loops stay fast. */
import type { Deck } from "../deck.ts";

/** The byte that would stand for a chance of 1. */
export const CERTAIN = 255;

/** No answer is ever impossible. */
const LEAST_CHANCE = 0.01;

/** The bytes of one item or one question. The next call may overwrite them. */
export interface Chances {
  row(row: number): Uint8Array;
  column(question: number): Uint8Array;
}

/** The chance of hearing yes, from a cell and its column. */
export type ChanceOfYes = (cell: number, question: number) => number;

/** Reads bytes that have been worked out already, and lie row after row. */
export function storedChances({ items, questions }: Deck, bytes: Uint8Array): Chances {
  const width = questions.length;
  const column = new Uint8Array(items.length);
  return {
    row: (row) => bytes.subarray(row * width, (row + 1) * width),
    column(q) {
      for (let row = 0; row < column.length; row++) column[row] = bytes[row * width + q] as number;
      return column;
    },
  };
}

/** Works out cells whenever they are wanted, which saves 50 MB on the largest deck. */
export function lazyChances({ items, questions }: Deck, chance: ChanceOfYes): Chances {
  const rows = items.map((item) => item.answers);
  const bytes = new Uint8Array(questions.length);
  const cells = new Float32Array(items.length);
  const column = new Uint8Array(items.length);
  return {
    row(row) {
      const answers = rows[row] as ArrayLike<number>;
      for (let q = 0; q < bytes.length; q++) bytes[q] = byteOf(chance(answers[q] as number, q));
      return bytes;
    },
    column(q) {
      // Each of these reads misses the cache. In a loop of their own, the processor overlaps them.
      for (let row = 0; row < cells.length; row++) cells[row] = rows[row]?.[q] as number;
      for (let row = 0; row < cells.length; row++) {
        column[row] = byteOf(chance(cells[row] as number, q));
      }
      return column;
    },
  };
}

/** The byte that stands for a chance. */
export function byteOf(chance: number): number {
  return (CERTAIN * (LEAST_CHANCE + (1 - 2 * LEAST_CHANCE) * chance) + 0.5) | 0;
}
