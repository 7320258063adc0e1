/** The decks that the browser has: the built-in ones, and the player's own. */
import { builtInDeck, DECKS } from "../../engine/twenty/built-in.ts";
import type { Deck } from "../../engine/twenty/deck.ts";
import type { Lesson } from "../../engine/twenty/learning.ts";
import { readLessons } from "../storage/history.ts";
import { openShelf, type Shelf } from "../storage/shelf.ts";

/** A player's deck. While it is being edited it may be unfinished. */
export interface StoredDeck {
  readonly v: 1;
  /** As history knows it, such as `file:pets`. */
  readonly name: string;
  readonly deck: Deck;
}

const FILES = import.meta.glob<string>(["../../../data/*.{csv,tsv,txt}", "!**/blocked-words.txt"], {
  query: "?raw",
  import: "default",
});
const parsed = new Map<string, Deck>();

/** The player's own decks. */
export const ownDecks: Shelf<StoredDeck> = openShelf(
  "decks",
  (value): value is StoredDeck => (value as StoredDeck).v === 1,
);

/** A deck's name as the player knows it. */
export function titleOf(name: string): string {
  return name.replace(/^file:/, "");
}

/** The name of every deck, built-in ones first. */
export async function deckNames(): Promise<string[]> {
  return [...DECKS, ...(await ownDecks.all())].map(({ name }) => name);
}

/** A deck as it was written. */
export async function openDeck(name: string): Promise<Deck> {
  const file = builtInDeck(name)?.file;
  const deck = file
    ? (parsed.get(name) ?? (await parseBuiltIn(file)))
    : (await ownDecks.get(name))?.deck;
  if (!deck) throw new Error(`There is no deck called “${titleOf(name)}” in this browser.`);
  if (file) parsed.set(name, deck);
  return deck;
}

/** What a deck has learned. */
export async function lessonsOf(name: string): Promise<Lesson[]> {
  return (await readLessons(name)).map((entry) => entry.lesson);
}

async function parseBuiltIn(file: string): Promise<Deck> {
  const [text, { readDeck }] = await Promise.all([
    FILES[`../../../data/${file}`]?.(),
    import("../../engine/twenty/formats/read.ts"),
  ]);
  return (await readDeck(new TextEncoder().encode(text), file)).deck;
}
