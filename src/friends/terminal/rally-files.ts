/** The challenges and results that were written or opened here. */

import type { Store } from "../../core/store.ts";
import { openFileStore } from "../../core/terminal/file-store.ts";
import { type Moment, type RallyRecord, rallyRecord } from "../modes/rallies.ts";

/** A record for each link. */
export const rallies: Store<RallyRecord> = openFileStore("rallies", rallyRecord);

/** The time, and a fresh ID. */
export function now(): Moment {
  return { at: new Date().toISOString(), id: crypto.randomUUID().slice(-10) };
}
