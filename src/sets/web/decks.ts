/** Adds a deck to the player's own, without ever replacing one. */

import type { Deck } from "../../twenty/rules/deck.ts";
import { ownDeckName } from "../../twenty/rules/lessons.ts";
import { ownDecks } from "../../twenty/web/decks/store.ts";

/** Stores a deck, and gives its name. If a different deck has the title, a number is added. */
export async function keepDeck(title: string, deck: Deck): Promise<string> {
  for (let copy = 1; ; copy++) {
    const name = ownDeckName(`${title.replace(/[\\/]/g, "-")}${copy > 1 ? ` ${copy}` : ""}`);
    const stored = await ownDecks.get(name);
    if (stored && contentOf(stored.deck) !== contentOf(deck)) continue;
    await ownDecks.change(name, (old) => old ?? { v: 1, name, deck });
    return name;
  }
}

function contentOf({ questions, items }: Deck): string {
  const rows = items.map(({ name, aliases, weight, answers }) => [
    [name, aliases, weight],
    Float32Array.from(answers).join(),
  ]);
  return JSON.stringify([questions, rows]);
}
