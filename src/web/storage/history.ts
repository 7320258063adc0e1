/** The history log in the browser: one record for each entry, under its ID. */
import { type Content, stamp } from "../../engine/history/entries.ts";
import { type Log, logOf } from "../../engine/history/log.ts";
import { openShelf, type Shelf } from "./shelf.ts";

/** Every stored value. The log itself sorts out the damaged and the newer. */
export const history: Shelf<unknown> = openShelf("history", (_value): _value is unknown => true);

/** The whole log. */
export async function readLog(): Promise<Log> {
  return logOf(await history.all());
}

/** Adds entries whose IDs are not there yet. */
export function addEntries(entries: readonly { readonly id: string }[]): Promise<void> {
  return history.change(
    entries.map(({ id }) => id),
    (old, index) => old ?? entries[index],
  );
}

/** Saves what a round produced. Doing so twice under one ID is harmless. */
export function remember(id: string, contents: readonly Content[]): Promise<void> {
  const at = new Date().toISOString();
  return addEntries(contents.map((content, index) => stamp(content, `${id}-${index}`, at)));
}
