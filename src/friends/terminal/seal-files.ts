/** Sealed rounds on disk, by their code. */

import type { Store } from "../../core/store.ts";
import { openFileStore } from "../../core/terminal/file-store.ts";
import {
  type EarlyOpening,
  earlyOpening,
  type KeptRecord,
  keptRecord,
  type PadRecord,
  padRecord,
} from "../rules/records.ts";

/** The secrets that this player keeps. */
export const kept: Store<KeptRecord> = openFileStore("kept", keptRecord);

/** The rounds that this player guesses. */
export const pads: Store<PadRecord> = openFileStore("pads", padRecord);

/** The openings that came before their seals. */
export const early: Store<EarlyOpening> = openFileStore("early", earlyOpening);
