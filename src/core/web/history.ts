/** The history log in the browser: each entry's line of JSON, under its ID. */

import * as v from "valibot";
import type { Entry } from "../history/entries.ts";
import { asLine, type Line } from "../history/log.ts";
import type { Stamp } from "../modes/record.ts";
import type { Store } from "../store.ts";
import { openBrowserStore } from "./browser-store.ts";
import { randomHex } from "./random-hex.ts";

/** Every line. Text leaves storage far faster than objects do, and most is never parsed here. */
export const history: Store<string> = openBrowserStore("history", v.string());

/** Adds the lines whose IDs are not there yet. False if they could not be stored. */
export function addLines(lines: readonly Line[]): Promise<boolean> {
  return history.changeEach(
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
