/** The history log in the browser: each entry's line of JSON, under its ID. */

import * as v from "valibot";
import { anyEntry, type Entry } from "../history/entries.ts";
import { asLine, type Line } from "../history/log.ts";
import type { Stamp } from "../modes/record.ts";
import { openStore, type RecordStore } from "./record-store.ts";
import { randomHex } from "./saved.ts";

/** Every line. Text leaves storage far faster than objects do, and most is never parsed here. */
export const history: RecordStore<string> = openStore(
  "history",
  (value) => typeof value === "string",
);

/** Adds the lines whose IDs are not there yet. False if they could not be stored. */
export function addLines(lines: readonly Line[]): Promise<boolean> {
  return history.change(
    lines.map(({ id }) => id),
    (old, index) => old ?? lines[index]?.text,
  );
}

/** The same for entries. */
export async function addEntries(entries: readonly Entry[]): Promise<boolean> {
  return entries.length === 0 || addLines(entries.map(asLine));
}

/** The time, with a fresh ID unless one is given. */
export function newStamp(id: string = randomHex()): Stamp {
  return { id, at: new Date().toISOString() };
}

/** The entries that a stored round says it has written, less any that are damaged. */
export function recordedIn({ recorded }: { readonly recorded?: unknown }): Entry[] {
  return Array.isArray(recorded) ? recorded.filter((entry) => v.is(anyEntry, entry)) : [];
}
