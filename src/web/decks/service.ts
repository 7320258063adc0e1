/** Runs in the worker: the engine's work on whole decks, which can be large. */
import { findTwins } from "../../engine/twenty/check.ts";
import type { Deck } from "../../engine/twenty/deck.ts";
import { deckFromRows, rowsOfDeck } from "../../engine/twenty/formats/table.ts";

export { checkDeck } from "../../engine/twenty/check.ts";
export { readDeck } from "../../engine/twenty/formats/read.ts";
export { writeDeck } from "../../engine/twenty/formats/write.ts";
export { teach } from "../../engine/twenty/learning.ts";

/** An edited deck as a file of it would read. Throws what that file would be told. */
export function validate(draft: Deck, title: string): Deck {
  return deckFromRows(rowsOfDeck(draft), title).deck;
}

/** The twins of an edited deck. Throws if it is not yet a deck. */
export function twinsOf(draft: Deck, title: string): string[][] {
  return findTwins(validate(draft, title));
}
