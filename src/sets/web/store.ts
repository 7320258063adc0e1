/** The player's own sets. */

import * as v from "valibot";
import type { Infer } from "../../core/schemas.ts";
import type { Store } from "../../core/store.ts";
import { openBrowserStore } from "../../core/web/browser-store.ts";
import { randomHex } from "../../core/web/random-hex.ts";
import type { WordSet } from "../rules/set.ts";
import { setSchema } from "../rules/set.ts";

const storedSet = v.object({ v: v.literal(1), id: v.string(), set: setSchema });

/** A set. Its ID stays when it is renamed. */
export type StoredSet = Infer<typeof storedSet>;

/** The sets, by ID. */
export const ownSets: Store<StoredSet> = openBrowserStore("sets", storedSet);

/** Stores a set, in place of any with its ID, and gives that ID. */
export async function saveSet(set: WordSet, id: string = randomHex(4)): Promise<string> {
  await ownSets.change(id, () => ({ v: 1, id, set }));
  return id;
}

/** A set as one text, which is the same for equal sets. */
export function contentOf({ title, language, misses, gallows, entries }: WordSet): string {
  const pairs = entries.map(({ text, clue }) => [text, clue]);
  return JSON.stringify([title, language, misses, gallows, pairs]);
}

/** The address of a screen about one set or list. */
export function addressOf(screen: "set" | "play" | "edit" | "list", id: string): string {
  return `#/sets/${screen}/${encodeURIComponent(id)}`;
}
