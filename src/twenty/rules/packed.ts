/** The form in which built-in decks ship: JSON that is small, and quick to read. */
import type { Deck, Item } from "./deck.ts";

/**
 * A column has one letter an item: "a" is the first of `shares`, "b" the second. Neighbouring items
 * answer alike, so columns compress better than rows.
 */
interface PackedDeck extends Omit<Deck, "items"> {
  readonly shares: readonly number[];
  readonly columns: readonly string[];
  readonly items: readonly Omit<Item, "answers">[];
}

const LETTER_A = 97;

/** Packs a deck that has no unknown cells. */
export function packDeck(deck: Deck): string {
  const shares = [...new Set(deck.items.flatMap((item) => Array.from(item.answers)))];
  const letterOf = (share: number) => String.fromCharCode(LETTER_A + shares.indexOf(share));
  const columns = deck.questions.map((_, q) =>
    deck.items.map((item) => letterOf(item.answers[q] as number)).join(""),
  );
  const items = deck.items.map(({ answers: _, ...item }) => item);
  return JSON.stringify({ ...deck, shares, columns, items } satisfies PackedDeck);
}

/** Reads the text that `packDeck` wrote. It is trusted, as only the build writes it. */
export function unpackDeck(json: string): Deck {
  const { shares, columns, items, ...rest }: PackedDeck = JSON.parse(json);
  const cellsOf = (row: number) => {
    const cells = new Float32Array(columns.length);
    for (let q = 0; q < cells.length; q++) {
      cells[q] = shares[(columns[q] as string).charCodeAt(row) - LETTER_A] as number;
    }
    return cells;
  };
  return { ...rest, items: items.map((item, row) => ({ ...item, answers: cellsOf(row) })) };
}
