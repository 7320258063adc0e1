/** The challenges and results that this browser wrote or opened. */
import { linkOf } from "../../play/friends/links.ts";
import {
  isRallyRecord,
  type Moment,
  nameOf,
  type RallyRecord,
} from "../../play/friends/rallies.ts";
import { openStore, type RecordStore } from "../storage/record-store.ts";
import { randomHex } from "../storage/saved.ts";
import { baseAddress } from "./base-address.ts";

/** A record for each link. */
export const rallies: RecordStore<RallyRecord> = openStore("rallies", isRallyRecord);

/** Stores a record, unless it is there already. Throws first if its link would be too long. */
export async function keepRally(record: RallyRecord): Promise<void> {
  if (record.own) linkOf(record.rally, baseAddress());
  await rallies.change([nameOf(record)], (old) => old ?? record);
}

/** The time, and a fresh ID. */
export function now(): Moment {
  return { at: new Date().toISOString(), id: randomHex(5) };
}
