/** Opens the deck that a command names. */
import { ownDeckName } from "../../engine/history/lessons.ts";
import { loadDeck } from "../../node/decks.ts";
import { builtInDeck } from "../../play/twenty/choices.ts";
import type { Deck } from "../../play/twenty/decks.ts";
import { warn } from "../io/output.ts";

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
