/** Reads and restores every store at once, for a backup. */

import { openStore, STORE_NAMES } from "../../../core/web/record-store.ts";
import { allSaved, readSaved, writeSaved } from "../../../core/web/saved.ts";
import type { BackupRecord } from "./backup-file.ts";

/** The stores with the player's secrets, which a backup holds only if they agree. */
export const SECRET_STORES: readonly string[] = ["kept", "rallies"];

const SAVED = "saved";
/** Records stored at a time, so that the page can draw in between. */
const BATCH = 2000;

// A backup carries records as they are, whether or not this version can read them.
const stores = new Map<string, ReturnType<typeof openStore<unknown>>>(
  STORE_NAMES.map((name) => [name, openStore(name, (_value): _value is unknown => true)]),
);

/** Every record in this browser. */
export async function readEverything(): Promise<BackupRecord[]> {
  const parts = [[SAVED, allSaved()] as const];
  for (const [name, store] of stores) parts.push([name as typeof SAVED, await store.entries()]);
  return parts.flatMap(([store, pairs]) => pairs.map(([key, value]) => ({ store, key, value })));
}

/** Adds the records that are not here yet. Nothing is overwritten. */
export async function restore(
  records: readonly BackupRecord[],
): Promise<{ added: number; isStored: boolean }> {
  const outcome = { added: 0, isStored: true };
  for (const { store, key, value } of records)
    if (store === SAVED && readSaved(key) === undefined) writeSaved(key, value);
  for (const [name, store] of stores) {
    const here = new Set((await store.entries()).map(([key]) => key));
    const missing = records.filter((record) => record.store === name && !here.has(record.key));
    for (let done = 0; done < missing.length; done += BATCH) {
      const batch = missing.slice(done, done + BATCH);
      const keys = batch.map(({ key }) => key);
      if (!(await store.change(keys, (old, index) => old ?? batch[index]?.value)))
        outcome.isStored = false;
    }
    outcome.added += missing.length;
  }
  return outcome;
}
