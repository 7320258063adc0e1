/** The form in which built-in decks ship: JSON that is small, and quick to read. */
import type { Deck, Item } from "./deck.ts";

/** An item's `answers` are one letter a cell: "a" is the first of `shares`, "b" the second. */
interface PackedDeck extends Omit<Deck, "items"> {
  readonly shares: readonly number[];
  readonly items: readonly (Omit<Item, "answers"> & { readonly answers: string })[];
}

const LETTER_A = 97;

/** Packs a deck that has no unknown cells. */
export function packDeck(deck: Deck): string {
  const shares = [...new Set(deck.items.flatMap((item) => Array.from(item.answers)))];
  const letterOf = (share: number) => String.fromCharCode(LETTER_A + shares.indexOf(share));
  const items = deck.items.map((item) => ({
    ...item,
    answers: Array.from(item.answers, letterOf).join(""),
  }));
  return JSON.stringify({ ...deck, shares, items } satisfies PackedDeck);
}

/** Reads the text that `packDeck` wrote. It is trusted, as only the build writes it. */
export function unpackDeck(json: string): Deck {
  const { shares, items, ...rest }: PackedDeck = JSON.parse(json);
  const cellsOf = (letters: string) => {
    const cells = new Float32Array(letters.length);
    for (let q = 0; q < cells.length; q++) {
      cells[q] = shares[letters.charCodeAt(q) - LETTER_A] as number;
    }
    return cells;
  };
  return { ...rest, items: items.map((item) => ({ ...item, answers: cellsOf(item.answers) })) };
}
