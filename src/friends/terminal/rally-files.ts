/** The challenges and results that were written or opened here. */

import { type RecordFiles, recordFiles } from "../../core/terminal/record-files.ts";
import { isRallyRecord, type Moment, nameOf, type RallyRecord } from "../modes/rallies.ts";

/** A record for each link. */
export const rallies: RecordFiles<RallyRecord> = recordFiles("rallies", isRallyRecord, nameOf);

/** The time, and a fresh ID. */
export function now(): Moment {
  return { at: new Date().toISOString(), id: crypto.randomUUID().slice(-10) };
}
