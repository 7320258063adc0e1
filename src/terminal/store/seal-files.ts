/** Sealed rounds on disk, by their code. */
import {
  type EarlyOpening,
  isEarlyOpening,
  isKeptRecord,
  isPadRecord,
  type KeptRecord,
  type PadRecord,
} from "../../play/friends/arrivals.ts";
import { codeOf } from "../../play/friends/links.ts";
import { type RecordFiles, recordFiles } from "./record-files.ts";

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
