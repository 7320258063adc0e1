/** Reads and restores every store at once, for a backup. */

import * as v from "valibot";
import type { Store } from "../../../core/store.ts";
import { openBrowserStore, STORE_NAMES } from "../../../core/web/browser-store.ts";
import { openQuickStore } from "../../../core/web/quick-store.ts";
import { mergePads } from "../../../friends/web/backups.ts";
import { type BackupRecord, textOf } from "./backup-file.ts";

/** What became of a backup's records. */
export interface Restored {
  added: number;
  /** Those that gave way to a different record of the same name. */
  passedOver: number;
  isStored: boolean;
}

/** Records stored at a time, so that the page can draw in between. */
const BATCH = 2000;

const untouchedRound = v.object({ isUntouched: v.literal(true) });

// A backup carries records as they are, whether or not this version can read them.
const stores = new Map<string, Store<unknown>>([
  ["saved", openQuickStore(v.unknown())],
  ...STORE_NAMES.map((name) => [name, openBrowserStore(name, v.unknown())] as const),
]);

/** Every record in this browser. */
export async function readAllRecords(): Promise<BackupRecord[]> {
  const records: BackupRecord[] = [];
  for (const [name, store] of stores)
    for (const [key, value] of await store.entries()) records.push({ store: name, key, value });
  return records;
}

/** Adds the records that are not here yet. A round without a move is replaced, and pads are merged. */
export async function restore(records: readonly BackupRecord[]): Promise<Restored> {
  const restored = { added: 0, passedOver: 0, isStored: true };
  for (const [name, store] of stores) {
    const own = records.filter((record) => record.store === name && record.value !== null);
    for (let done = 0; done < own.length; done += BATCH) {
      const batch = own.slice(done, done + BATCH);
      const merge = (old: unknown, index: number) => {
        const { value } = batch[index] as BackupRecord;
        const isFree = old === undefined || v.is(untouchedRound, old);
        const next = isFree ? value : name === "pads" ? mergePads(old, value) : old;
        if (old === undefined || textOf(next) !== textOf(old)) restored.added++;
        else if (textOf(old) !== textOf(value)) restored.passedOver++;
        return next;
      };
      const keys = batch.map(({ key }) => key);
      if (!(await store.changeEach(keys, merge))) restored.isStored = false;
    }
  }
  return restored;
}
