/** Stores in the browser, for what must last: each is an IndexedDB database. */
import { createStore as database, entries, get, promisifyRequest, type UseStore } from "idb-keyval";
import { createStore, type RecordSchema, type Store } from "../store.ts";
import { notify } from "./notices.tsx";
import { askToPersist } from "./persistence.ts";
import { storageFailed } from "./quick-store.ts";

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
  "puzzles",
] as const;

/** Opens a store. */
export function openBrowserStore<Value>(
  name: (typeof STORE_NAMES)[number],
  schema: RecordSchema<Value>,
): Store<Value> {
  let opened: UseStore | undefined;
  const open = () => (opened ??= database(`fibber-${name}`, "records"));
  const otherTabs = new BroadcastChannel(`fibber-${name}`);
  return createStore(
    {
      read: (key) => get(key, open()),
      readAll: () => entries<string, unknown>(open()),
      async update(keys, edit) {
        await open()("readwrite", (records) => {
          keys.forEach((key, index) => {
            const request = records.get(key);
            request.onsuccess = () => {
              const next = edit(request.result, index);
              if (next === undefined) records.delete(key);
              else if (next !== request.result) records.put(next, key);
            };
          });
          return promisifyRequest(records.transaction);
        });
        askToPersist(!["history", "early", "puzzles"].includes(name));
        otherTabs.postMessage("changed");
      },
      watch: (listener) => otherTabs.addEventListener("message", listener),
      reportFailure: storageFailed,
      reportUnreadable: () =>
        notify("Something stored here is damaged or from a newer Fibber. It is left as it is."),
    },
    schema,
  );
}
