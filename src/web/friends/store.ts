/** Sealed rounds in the browser, by their code, and the address that links point at. */

import { parseWordList } from "../../engine/hangman/word-list.ts";
import {
  isKeptRecord,
  isPadRecord,
  type KeptRecord,
  type PadRecord,
  receiveOpening,
} from "../../engine/seal/records.ts";
import { codeOf, type Opening } from "../../engine/seal/seal.ts";
import type { Verdict } from "../../engine/seal/verdict.ts";
import { readSaved } from "../storage/saved.ts";
import { openShelf, type Shelf } from "../storage/shelf.ts";

/** The secrets that this player keeps. */
export const kept: Shelf<KeptRecord> = openShelf("kept", isKeptRecord);

/** The rounds that this player guesses. */
export const pads: Shelf<PadRecord> = openShelf("pads", isPadRecord);

/** Where the player's own base address is saved. */
export const BASE_KEY = "settings/links";

/** The address that the player set, or else this page's. */
export function baseAddress(): string {
  return readSaved<{ base: string }>(BASE_KEY)?.base || location.href.replace(/[?#].*/s, "");
}

/** Judges an opening, against the round being `played` if there is one, and stores the outcome. */
export async function takeOpening(opening: Opening, played?: PadRecord): Promise<Verdict> {
  const list = parseWordList((await import("../hangman/english.ts")).english);
  const { verdict, closed } = receiveOpening(opening, await pads.all(), { played, list });
  if (closed)
    await pads.change([codeOf(closed.seal)], (old) => ({
      ...(old ?? closed),
      verdict: closed.verdict,
    }));
  return verdict;
}
