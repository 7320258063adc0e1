/** Opens the deck that a command names. */

import { warn } from "../../core/terminal/output.ts";
import { loadDeck } from "../node/decks.ts";
import { builtInDeck } from "../rules/built-in.ts";
import type { Deck } from "../rules/deck.ts";
import { ownDeckName } from "../rules/lessons.ts";

/** Loads a deck, and prints its warnings. */
export async function openDeck(nameOrPath: string): Promise<Deck> {
  const { deck, warnings } = await loadDeck(nameOrPath);
  warnings.forEach(warn);
  return deck;
}

/** The name under which a deck's rounds and lessons are kept. */
export function historyName(nameOrPath: string): string {
  return builtInDeck(nameOrPath) ? nameOrPath : ownDeckName(nameOrPath);
}
