/** The player's own word lists. */
import { openStore, type RecordStore } from "../../core/web/record-store.ts";

/** A player's word list, as its file was. */
export interface StoredList {
  readonly v: 1;
  /** As history knows it, such as `file:words.txt`. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** The lists, by name. */
export const ownLists: RecordStore<StoredList> = openStore(
  "words",
  (value): value is StoredList => (value as StoredList).v === 1,
);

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
