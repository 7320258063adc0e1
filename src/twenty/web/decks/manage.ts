/** Adding, renaming and deleting the player's decks. No two have the same title. */

import { count } from "../../../core/text/phrases.ts";
import { type Deck, keyOf } from "../../rules/deck.ts";
import { lessonsAbout, ownDeckName } from "../../rules/lessons.ts";
import { forgetLessons, readLessons } from "./lessons.ts";
import { deckTitle, ownDecks, type StoredDeck } from "./store.ts";

/** Stores a deck under a title or a file's name, and gives its name. Nothing, if the player declines. */
export async function addDeck(typed: string, deck: Deck): Promise<string | undefined> {
  const title = typed.replace(/\.(txt|csv|tsv|xlsx)$/i, "").trim();
  const stored = await ownDecks.all();
  const same = titled(title, stored);
  if (same && !confirm(`Replace your deck “${deckTitle(same)}”?`)) return undefined;
  return save(same?.name ?? freeName(title, stored), title, deck);
}

/** Stores a deck without replacing one, and gives its name. A title that is taken gains a number. */
export async function keepDeck(wanted: string, deck: Deck): Promise<string> {
  const stored = await ownDecks.all();
  const content = contentOf(deck);
  for (let copy = 1; ; copy++) {
    const title = copy > 1 ? `${wanted} ${copy}` : wanted;
    const same = titled(title, stored);
    // It may have come before, and been renamed since.
    const kept = [same, stored.find(({ name }) => name === freeName(title, []))].find(
      (other) => other && contentOf(other.deck) === content,
    );
    if (kept) return kept.name;
    if (!same) return save(freeName(title, stored), title, deck);
  }
}

/** Gives a deck a new title. Throws if another deck has it. */
export async function renameDeck(name: string, title: string): Promise<void> {
  const same = titled(title, await ownDecks.all());
  if (same && same.name !== name)
    throw new Error(`You already have a deck called “${deckTitle(same)}”.`);
  await ownDecks.change(name, (old) => old && { ...old, title });
}

/** Deletes a deck if the player agrees, and offers to forget its lessons. */
export async function deleteDeck(name: string, title: string, deck: Deck): Promise<boolean> {
  if (!confirm(`Delete the deck “${title}” for good?`)) return false;
  const lessons = lessonsAbout(name, deck, await readLessons());
  const offer = `Forget its ${count(lessons.length, "lesson")} too? If not, it will have them if you import it again.`;
  if (lessons.length > 0 && confirm(offer)) await forgetLessons(lessons);
  return ownDecks.change(name, () => undefined);
}

function titled(title: string, stored: readonly StoredDeck[]): StoredDeck | undefined {
  return stored.find((other) => keyOf(deckTitle(other)) === keyOf(deckTitle({ name: "", title })));
}

async function save(name: string, title: string, deck: Deck): Promise<string> {
  await ownDecks.change(name, () => ({ v: 1, name, title, deck }));
  return name;
}

function freeName(title: string, stored: readonly StoredDeck[]): string {
  let name = ownDeckName(title.replace(/[\\/]/g, "-"));
  // A deck that has been renamed still holds its first name.
  while (stored.some((other) => other.name === name)) name += "+";
  return name;
}

function contentOf({ questions, items }: Deck): string {
  const rows = items.map(({ name, aliases, weight, answers }) => [
    [name, aliases, weight],
    Float32Array.from(answers).join(),
  ]);
  return JSON.stringify([questions, rows]);
}
