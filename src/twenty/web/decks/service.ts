/** Runs in the worker: the engine's work on whole decks, which can be large. */
import { findTwins } from "../../rules/check.ts";
import type { Deck } from "../../rules/deck.ts";
import { deckFromRows, rowsOfDeck } from "../../rules/formats/table.ts";

export { checkDeck } from "../../rules/check.ts";
export { builtInLosses } from "../../rules/formats/losses.ts";
export { readDeck } from "../../rules/formats/read.ts";
export { writeDeck } from "../../rules/formats/write.ts";
export { teach } from "../../rules/learning.ts";

/** An edited deck as a file of it would read. Throws what that file would be told. */
export function validate(draft: Deck, title: string): Deck {
  return deckFromRows(rowsOfDeck(draft), title).deck;
}

/** The twins of an edited deck. Throws if it is not yet a deck. */
export function twinsOf(draft: Deck, title: string): string[][] {
  return findTwins(validate(draft, title));
}
