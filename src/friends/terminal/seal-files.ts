/** Sealed rounds on disk, by their code. */

import { type RecordFiles, recordFiles } from "../../core/terminal/record-files.ts";
import { codeOf } from "../../merkle/rules/seal.ts";
import {
  type EarlyOpening,
  isEarlyOpening,
  isKeptRecord,
  isPadRecord,
  type KeptRecord,
  type PadRecord,
} from "../rules/records.ts";

const byCode = ({ seal }: KeptRecord | PadRecord) => codeOf(seal);

/** The secrets that this player keeps. */
export const kept: RecordFiles<KeptRecord> = recordFiles("kept", isKeptRecord, byCode);

/** The rounds that this player guesses. */
export const pads: RecordFiles<PadRecord> = recordFiles("pads", isPadRecord, byCode);

/** The openings that came before their seals. */
export const early: RecordFiles<EarlyOpening> = recordFiles(
  "early",
  isEarlyOpening,
  ({ code }) => code,
);
