/** Small records that must be there at once after a reload: settings, and rounds in progress. */
import { useState } from "preact/hooks";
import { parseJson } from "../text/json.ts";
import { notify, notifyHere } from "./notices.tsx";

// A later version of a record takes a new prefix, so that neither overwrites the other.
const PREFIX = "fibber/v1/";
const memory = new Map<string, unknown>();
/** Shared records that could not be stored, kept for this visit. */
const unshared = new Map<string, string>();

/** Tells the player, once, that nothing is being kept. */
export function storageFailed(): void {
  notify(
    "This browser’s storage is blocked or full. You can play on, but what you do now will be gone when you leave.",
  );
}

/** The record in a stored text. If that is damaged, there is none, and the player is told. */
export function parseSaved<Value>(text: string | null | undefined): Value | undefined {
  const value = parseJson(text ?? "null");
  if (value === undefined) notifyHere("A saved round or setting was damaged, so it starts afresh.");
  return (value ?? undefined) as Value | undefined;
}

/** This tab's copy of a record, or else the one that any tab saved last. */
export function readSaved<Value>(key: string): Value | undefined {
  if (memory.has(key)) return memory.get(key) as Value | undefined;
  try {
    return parseSaved(sessionStorage.getItem(PREFIX + key) ?? localStorage.getItem(PREFIX + key));
  } catch {
    storageFailed();
    return undefined;
  }
}

/** Saves a record for this tab and for new ones, so that two open tabs each keep their round. */
export function writeSaved(key: string, value: unknown): void {
  memory.set(key, value);
  try {
    for (const storage of [sessionStorage, localStorage])
      storage.setItem(PREFIX + key, JSON.stringify(value ?? null));
  } catch {
    storageFailed();
  }
}

/** Every record that any tab has saved. */
export function allSaved(): [key: string, value: unknown][] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => [
      key.slice(PREFIX.length),
      parseJson(localStorage.getItem(key) ?? ""),
    ]);
  } catch {
    return [...memory];
  }
}

/** One record for every tab, as JSON text, so that a change to it is easy to see. */
export function readShared(key: string): string | undefined {
  if (unshared.has(key)) return unshared.get(key);
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    storageFailed();
    return undefined;
  }
}

/** Saves a record for every tab. */
export function writeShared(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unshared.delete(key);
  } catch {
    unshared.set(key, text);
    storageFailed();
  }
}

/** Calls back when another tab changes a shared record, and gives a function that stops that. */
export function watchShared(key: string, listener: () => void): () => void {
  const heed = (event: StorageEvent) => event.key === PREFIX + key && listener();
  addEventListener("storage", heed);
  return () => removeEventListener("storage", heed);
}

/** Settings that are remembered. Fields that were never saved have their `usual` value. */
export function useSettings<Settings extends object>(
  key: string,
  usual: Settings,
): [Settings, (change: Partial<Settings>) => void] {
  const [settings, setSettings] = useState(() => ({ ...usual, ...readSaved<Settings>(key) }));
  const change = (changed: Partial<Settings>) => {
    const next = { ...usual, ...readSaved<Settings>(key), ...changed };
    writeSaved(key, next);
    setSettings(next);
  };
  return [settings, change];
}

/** Fresh random bytes as hex. `randomUUID` is missing from pages served over plain HTTP. */
export function randomHex(bytes: number = 16): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
}
