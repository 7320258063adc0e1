/** The challenges and results that this browser wrote or opened. */

import type { Store } from "../../core/store.ts";
import { baseAddress } from "../../core/web/base-address.ts";
import { openBrowserStore } from "../../core/web/browser-store.ts";
import { randomHex } from "../../core/web/random-hex.ts";
import { linkOf } from "../modes/links.ts";
import { type Moment, nameOf, type RallyRecord, rallyRecord } from "../modes/rallies.ts";

/** A record for each link. */
export const rallies: Store<RallyRecord> = openBrowserStore("rallies", rallyRecord);

/** Stores a record, unless it is there already. Throws first if its link would be too long. */
export async function keepRally(record: RallyRecord): Promise<void> {
  if (record.own) linkOf(record.rally, baseAddress());
  await rallies.change(nameOf(record), (old) => old ?? record);
}

/** The time, and a fresh ID. */
export function now(): Moment {
  return { at: new Date().toISOString(), id: randomHex(5) };
}
