/** The decks that the browser has: the built-in ones, and the player's own. */

import * as v from "valibot";
import { titleOf } from "../../../core/modes/resources.ts";
import type { Infer } from "../../../core/schemas.ts";
import type { Store } from "../../../core/store.ts";
import { openBrowserStore } from "../../../core/web/browser-store.ts";
import { builtInDeck, DECKS } from "../../rules/built-in.ts";
import type { Deck } from "../../rules/deck.ts";
import { isDeck } from "../../rules/deck.ts";

const storedDeck = v.object({
  v: v.literal(1),
  /** As history knows it, such as `file:pets`. */
  name: v.string(),
  /** As the player wrote it. Renaming changes only this, so the deck keeps its lessons. */
  title: v.optional(v.string()),
  deck: v.custom<Deck>((deck) => isDeck(deck as Deck)),
});

/** A player's deck. While it is being edited it may be unfinished. */
export type StoredDeck = Infer<typeof storedDeck>;

const FILES = import.meta.glob<string>("../../../../dist/data/*.json", {
  query: "?url",
  import: "default",
  eager: true,
});

/** The player's own decks. */
export const ownDecks: Store<StoredDeck> = openBrowserStore("decks", storedDeck);

/** Every deck's title by its name, built-in ones first. */
export async function deckTitles(): Promise<Map<string, string>> {
  const own = (await ownDecks.all()).map((stored) => [stored.name, deckTitle(stored)] as const);
  return new Map([...DECKS.map(({ name }) => [name, name] as const), ...own]);
}

/** The title of a player's deck, which is never that of a built-in one. */
export function deckTitle({ name, title = titleOf(name) }: Omit<StoredDeck, "v" | "deck">): string {
  return builtInDeck(title.toLowerCase()) ? `${title} (mine)` : title;
}

/** The address of the page of a player's deck. */
export function addressOfDeck(name: string): string {
  return `#/decks/${encodeURIComponent(name)}`;
}

/** A built-in deck as the text that it ships as. */
export async function fetchBuiltIn(name: string): Promise<string> {
  const url = builtInDeck(name) && FILES[`../../../../dist/data/${name}.json`];
  if (!url) throw noSuchDeck(name);
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok) return response.text();
  throw new Error(`The ${name} deck could not be loaded. Check the connection, and reload.`);
}

/** A deck as it was written. */
export async function openDeck(name: string): Promise<Deck> {
  if (builtInDeck(name)) {
    const { unpackDeck } = await import("../../rules/packed.ts");
    return unpackDeck(await fetchBuiltIn(name));
  }
  const stored = await ownDecks.get(name);
  if (!stored) throw noSuchDeck(name);
  return stored.deck;
}

function noSuchDeck(name: string): Error {
  return new Error(`There is no deck called “${titleOf(name)}” in this browser.`);
}
