/** The player's own word lists. */
import { openStore, type RecordStore } from "../storage/record-store.ts";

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
