/** The player's own word lists. */

import * as v from "valibot";
import type { Infer } from "../../core/schemas.ts";
import type { Store } from "../../core/store.ts";
import { openBrowserStore } from "../../core/web/browser-store.ts";

const storedList = v.object({
  v: v.literal(1),
  /** As history knows it, such as `file:words.txt`. */
  name: v.string(),
  bytes: v.custom<Uint8Array>((bytes) => bytes instanceof Uint8Array),
});

/** A player's word list, as its file was. */
export type StoredList = Infer<typeof storedList>;

/** The lists, by name. */
export const ownLists: Store<StoredList> = openBrowserStore("words", storedList);

/**
 * A stored list's bytes as they are read now. Lists were once accepted as UTF-16 without a byte
 * order mark. No other stored list has a zero byte and no mark, so those get their mark here.
 */
export function markedBytes({ bytes }: StoredList): Uint8Array {
  const zero = bytes.indexOf(0);
  if (zero < 0 || (bytes[0] ?? 0) >= 0xfe) return bytes;
  const marked = new Uint8Array(bytes.length + 2);
  marked.set(zero % 2 ? [0xff, 0xfe] : [0xfe, 0xff]);
  marked.set(bytes, 2);
  return marked;
}
