/** A deck: the items that can be guessed, and how each answers every question. */

/** One row of a deck. */
export interface Item {
  readonly name: string;
  /** Other names that mean this item. */
  readonly aliases: readonly string[];
  /** How often people pick it, relative to the others. 1 unless the deck says otherwise. */
  readonly weight: number;
  /** For each question, the share of people who would say yes, from 0 to 1. `NaN` is unknown. */
  readonly answers: ArrayLike<number>;
}

/** Questions and items. No two of either have the same text. */
export interface Deck {
  readonly questions: readonly string[];
  readonly items: readonly Item[];
}

/** A cell rounded to yes or no. Unknown counts as no. */
export function saysYes(item: Item, question: number): boolean {
  return (item.answers[question] ?? 0) > 0.5;
}

/** The form in which names and questions are compared: case and spacing do not count. */
export function keyOf(text: string): string {
  return text.toLowerCase().normalize("NFC").trim().replace(/\s+/g, " ");
}
