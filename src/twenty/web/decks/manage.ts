/** Adding, renaming and deleting the player's decks. No two have the same title. */

import { count } from "../../../core/text/phrases.ts";
import { type Deck, keyOf } from "../../rules/deck.ts";
import { ownDeckName } from "../../rules/lessons.ts";
import { forgetLessons, readLessons } from "./lessons.ts";
import { deckTitle, ownDecks, type StoredDeck } from "./store.ts";

/** Stores a deck under a title or a file's name, and gives its name. Nothing, if the player declines. */
export async function addDeck(typed: string, deck: Deck): Promise<string | undefined> {
  const title = typed.replace(/\.(txt|csv|tsv|xlsx)$/i, "").trim();
  const stored = await ownDecks.all();
  const same = titled(title, stored);
  if (same && !confirm(`Replace your deck “${deckTitle(same)}”?`)) return undefined;
  let name = same?.name ?? ownDeckName(title.replace(/[\\/]/g, "-"));
  // A deck that has been renamed still holds its first name.
  while (!same && stored.some((other) => other.name === name)) name += "+";
  await ownDecks.change(name, () => ({ v: 1, name, title, deck }));
  return name;
}

/** Gives a deck a new title. Throws if another deck has it. */
export async function renameDeck(name: string, title: string): Promise<void> {
  const same = titled(title, await ownDecks.all());
  if (same && same.name !== name)
    throw new Error(`You already have a deck called “${deckTitle(same)}”.`);
  await ownDecks.change(name, (old) => old && { ...old, title });
}

/** Deletes a deck if the player agrees, and offers to forget its lessons. */
export async function deleteDeck(name: string, title: string): Promise<boolean> {
  if (!confirm(`Delete the deck “${title}” for good?`)) return false;
  const lessons = (await readLessons(name)).map(({ id }) => id);
  const offer = `Forget its ${count(lessons.length, "lesson")} too? If not, a new deck of this name will have them.`;
  if (lessons.length > 0 && confirm(offer)) await forgetLessons(lessons);
  return ownDecks.change(name, () => undefined);
}

function titled(title: string, stored: readonly StoredDeck[]): StoredDeck | undefined {
  return stored.find((other) => keyOf(deckTitle(other)) === keyOf(deckTitle({ name: "", title })));
}
