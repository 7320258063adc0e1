/** The player's own sets. */

import { openStore, type RecordStore } from "../../core/web/record-store.ts";
import { randomHex } from "../../core/web/saved.ts";
import type { WordSet } from "../modes/set.ts";

/** A set. Its ID stays when it is renamed. */
export interface StoredSet {
  readonly v: 1;
  readonly id: string;
  readonly set: WordSet;
}

/** The sets, by ID. */
export const ownSets: RecordStore<StoredSet> = openStore(
  "sets",
  (value): value is StoredSet => (value as StoredSet).v === 1,
);

/** Stores a set, in place of any with its ID, and gives that ID. */
export async function saveSet(set: WordSet, id: string = randomHex(4)): Promise<string> {
  await ownSets.change([id], () => ({ v: 1, id, set }));
  return id;
}

/** A set as one text, which is the same for equal sets. */
export function contentOf({ title, language, misses, gallows, entries }: WordSet): string {
  const pairs = entries.map(({ text, clue }) => [text, clue]);
  return JSON.stringify([title, language, misses, gallows, pairs]);
}

/** The address of a screen about one set, list or deck. */
export function addressOf(screen: "set" | "play" | "edit" | "list" | "deck", id: string): string {
  return `#/sets/${screen}/${encodeURIComponent(id)}`;
}
