/** Records in IndexedDB. Each has its own key and changes in a transaction, so tabs never clash. */
import { createStore, entries, get, promisifyRequest, type UseStore } from "idb-keyval";
import { useEffect, useState } from "preact/hooks";
import { useLoad } from "./load.ts";
import { notify } from "./notices.tsx";
import { askToPersist } from "./persistence.ts";
import { storageFailed } from "./saved.ts";

/** Every store. A backup holds them all. */
export const STORE_NAMES = [
  "history",
  "decks",
  "words",
  "sets",
  "pads",
  "early",
  "rallies",
  "kept",
] as const;

/** One kind of record. */
export interface RecordStore<Record> {
  all(): Promise<Record[]>;
  entries(): Promise<[key: string, record: Record][]>;
  get(key: string): Promise<Record | undefined>;
  /** Replaces each key's record by what `edit` makes of it. Nothing removes it. False if it was not stored. */
  change(
    keys: readonly string[],
    edit: (old: Record | undefined, index: number) => Record | undefined,
  ): Promise<boolean>;
  /** Calls back after a change in any tab, and gives a function that stops that. */
  watch(listener: () => void): () => void;
}

const UNREADABLE = "Something stored here is damaged or from a newer Fibber. It is left as it is.";

/** Opens a store. What `is` does not recognise is reported, and never overwritten. */
export function openStore<Record>(
  name: (typeof STORE_NAMES)[number],
  is: (value: unknown) => value is Record,
): RecordStore<Record> {
  let store: UseStore | undefined;
  /** What could not be stored, kept for this visit. */
  const unsaved = new Map<string, Record | undefined>();
  const listeners = new Set<() => void>();
  const otherTabs = new BroadcastChannel(`fibber-${name}`);
  const announce = () => {
    for (const listener of listeners) listener();
  };
  otherTabs.onmessage = announce;

  async function attempt<Value>(
    use: (store: UseStore) => Promise<Value>,
  ): Promise<Value | undefined> {
    try {
      store ??= createStore(`fibber-${name}`, "records");
      return await use(store);
    } catch {
      storageFailed();
      return undefined;
    }
  }
  const isReadable = (value: unknown): value is Record | undefined => {
    if (value === undefined || is(value)) return true;
    notify(UNREADABLE);
    return false;
  };
  const getOne = async (key: string) => {
    const value = unsaved.has(key) ? unsaved.get(key) : await attempt((store) => get(key, store));
    return isReadable(value) ? value : undefined;
  };

  const getAll = async () => {
    const stored = (await attempt((store) => entries<string, unknown>(store))) ?? [];
    return [...new Map([...stored, ...unsaved])].filter(
      (entry): entry is [string, Record] => isReadable(entry[1]) && entry[1] !== undefined,
    );
  };

  return {
    get: getOne,
    entries: getAll,
    all: async () => (await getAll()).map(([, record]) => record),
    async change(keys, edit) {
      const transact = async (records: IDBObjectStore) => {
        keys.forEach((key, index) => {
          const request = records.get(key);
          request.onsuccess = () => {
            const old = unsaved.has(key) ? unsaved.get(key) : request.result;
            if (!isReadable(old)) return;
            const next = edit(old, index);
            if (next === undefined) records.delete(key);
            else if (next !== request.result) records.put(next, key);
          };
        });
        await promisifyRequest(records.transaction);
        return true;
      };
      const isStored = await attempt((store) => store("readwrite", transact));
      for (const [index, key] of keys.entries()) {
        if (isStored) unsaved.delete(key);
        else unsaved.set(key, edit(await getOne(key), index));
      }
      if (isStored) askToPersist(name !== "history" && name !== "early");
      announce();
      otherTabs.postMessage("changed");
      return isStored === true;
    },
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** What `read` finds, kept up to date with a store. */
export function useStore<Value>(
  records: Pick<RecordStore<unknown>, "watch">,
  read: () => Promise<Value>,
): Value | undefined {
  const [changes, setChanges] = useState(0);
  useEffect(() => records.watch(() => setChanges((changes) => changes + 1)), [records]);
  return useLoad(read, [changes]).value;
}
