/** A chance of yes for every cell of a deck, held as bytes so that the inner loops stay fast. */
import type { Deck } from "../deck.ts";

/** The byte that would stand for a chance of 1. */
export const CERTAIN = 255;

/** No answer is ever impossible. */
const LEAST_CHANCE = 0.01;

/** The bytes of one item or one question. They hold only until the next call. */
export interface Reading {
  row(row: number): Uint8Array;
  column(question: number): Uint8Array;
}

/** The chance of hearing yes, from a cell and its place. */
export type ChanceOfYes = (cell: number, row: number, question: number) => number;

/** Works out every cell once. */
export function storedReading(deck: Deck, chance: ChanceOfYes): Reading {
  const lazy = lazyReading(deck, chance);
  const rows = deck.items.map((_, row) => lazy.row(row).slice());
  const column = new Uint8Array(rows.length);
  return {
    row: (row) => rows[row] as Uint8Array,
    column(q) {
      for (let row = 0; row < column.length; row++) column[row] = rows[row]?.[q] as number;
      return column;
    },
  };
}

/** Works out cells whenever they are wanted, which saves 50 MB on the largest deck. */
export function lazyReading({ items, questions }: Deck, chance: ChanceOfYes): Reading {
  const rows = items.map((item) => item.answers);
  const bytes = new Uint8Array(questions.length);
  const cells = new Float32Array(items.length);
  const column = new Uint8Array(items.length);
  return {
    row(row) {
      const answers = rows[row] as ArrayLike<number>;
      for (let q = 0; q < bytes.length; q++)
        bytes[q] = byteOf(chance(answers[q] as number, row, q));
      return bytes;
    },
    column(q) {
      // Every cell is a cache miss. In a loop of their own, many can be waited for at once.
      for (let row = 0; row < cells.length; row++) cells[row] = rows[row]?.[q] as number;
      for (let row = 0; row < cells.length; row++) {
        column[row] = byteOf(chance(cells[row] as number, row, q));
      }
      return column;
    },
  };
}

function byteOf(chance: number): number {
  return (CERTAIN * (LEAST_CHANCE + (1 - 2 * LEAST_CHANCE) * chance) + 0.5) | 0;
}
