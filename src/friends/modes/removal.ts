/** What a device must remember of a score pad that is removed. */

import { codeOf } from "../../merkle/rules/seal.ts";
import type { EarlyOpening, PadRecord } from "../rules/records.ts";

/**
 * The trace to keep if the pad's opening has come. Without it, the seal could arrive again and be
 * verified as if it had come first. A pad that was never opened leaves none, and can start afresh.
 */
export function traceOf({ seal, verdict, late }: PadRecord, at: string): EarlyOpening | undefined {
  return verdict || late ? { v: 1, at, code: codeOf(seal) } : undefined;
}
