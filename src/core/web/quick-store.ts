/**
 * Stores in the browser, for what must be there at once after a reload: settings, and rounds in
 * progress. They lie in web storage, where each record has a key of its own, such as `settings/race`.
 */
import { useState } from "preact/hooks";
import * as v from "valibot";
import {
  checkRecord,
  createStore,
  DAMAGED,
  type Medium,
  type RecordSchema,
  type Store,
} from "../store.ts";
import { parseJson } from "../text/json.ts";
import { notify, notifyHere } from "./notices.tsx";

/** A store that need not be waited for. A change to it takes effect at once. */
export interface QuickStore<Value> extends Store<Value> {
  peek(key: string): Value | undefined;
}

// A later version of a record takes a new prefix, so that neither overwrites the other.
const PREFIX = "fibber/v1/";
/** What could not be stored, as JSON. It is here, so that `peek` and every store see it. */
const unsaved = new Map<string, string>();

/** Tells the player, once, that nothing is being kept. */
export function storageFailed(): void {
  notify(
    "This browser’s storage is blocked or full. You can play on, but what you do now will be gone when you leave.",
  );
}

/**
 * Opens a store. Each tab keeps its own copy of a record, and a new tab starts from the latest. If
 * it `isShared`, all tabs have the same one.
 */
export function openQuickStore<Value>(
  schema: RecordSchema<Value>,
  { isShared = false }: { readonly isShared?: boolean } = {},
): QuickStore<Value> {
  const medium = webStorage(isShared);
  const peek = (key: string) => checkRecord(medium, schema, key, medium.read(key));
  return { ...createStore(medium, schema), peek };
}

/** The keys of every record that any tab has saved. */
export function savedKeys(): string[] {
  const stored = orFailure(() => Object.keys(localStorage)) ?? [];
  const own = stored.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...own, ...unsaved.keys()])];
}

/** Settings that are remembered. Their schema gives each a default. */
export function useSettings<Settings extends object>(
  key: string,
  schema: RecordSchema<Settings>,
): [Settings, (change: Partial<Settings>) => void] {
  const [store] = useState(() => openQuickStore(schema));
  const read = () => store.peek(key) ?? v.parse(schema, {});
  const [settings, setSettings] = useState(read);
  const change = (changed: Partial<Settings>) => {
    const next = { ...read(), ...changed };
    store.change(key, () => next);
    setSettings(next);
  };
  return [settings, change];
}

function webStorage(isShared: boolean): Medium {
  const storages = () => (isShared ? [localStorage] : [sessionStorage, localStorage]);
  const read = (key: string) => {
    const texts = orFailure(() => storages().map((storage) => storage.getItem(PREFIX + key)));
    const value = parseJson(unsaved.get(key) ?? texts?.find((text) => text !== null) ?? "null");
    return value === undefined ? DAMAGED : (value ?? undefined);
  };
  return {
    read,
    readAll: async () => savedKeys().map((key) => [key, read(key)]),
    async update(keys, edit) {
      for (const [index, key] of keys.entries()) {
        // A removed record is written as null, so that this tab does not take up another tab's.
        const text = JSON.stringify(edit(read(key), index) ?? null);
        unsaved.set(key, text);
        for (const storage of storages()) storage.setItem(PREFIX + key, text);
        // A copy of this tab's own would go stale, and a backup would take it for the latest.
        if (isShared) sessionStorage.removeItem(PREFIX + key);
        unsaved.delete(key);
      }
    },
    reportFailure: storageFailed,
    reportUnreadable: () =>
      notifyHere("A saved round or setting was damaged, so it starts afresh."),
    isDisposable: true,
  };
}

/** Calls back when another tab changes a record, and gives a function that stops that. */
export function watchOtherTabs(key: string, listener: () => void): () => void {
  const heed = (event: StorageEvent) => event.key === PREFIX + key && listener();
  addEventListener("storage", heed);
  return () => removeEventListener("storage", heed);
}

function orFailure<Found>(use: () => Found): Found | undefined {
  try {
    return use();
  } catch {
    return void storageFailed();
  }
}
