/** Sealed rounds in the browser, by their code, and the address that links point at. */

import type { Verdict } from "../../play/friends/arrivals.ts";
import {
  type Device,
  type EarlyOpening,
  isEarlyOpening,
  isKeptRecord,
  isPadRecord,
  type KeptRecord,
  type PadRecord,
  receiveOpening,
  receiveSeal,
} from "../../play/friends/arrivals.ts";
import { codeOf, type Opening, type Seal } from "../../play/friends/links.ts";
import { parseWordList } from "../../play/hangman/lists.ts";
import { openStore, type RecordStore } from "../storage/record-store.ts";
import { readSaved } from "../storage/saved.ts";

/** The secrets that this player keeps. */
export const kept: RecordStore<KeptRecord> = openStore("kept", isKeptRecord);

/** The rounds that this player guesses. */
export const pads: RecordStore<PadRecord> = openStore("pads", isPadRecord);

/** The openings that came before their seals. */
export const early: RecordStore<EarlyOpening> = openStore("early", isEarlyOpening);

/** Where the player's own base address is saved. */
export const BASE_KEY = "settings/links";

/** The address that the player set, or else this page's. */
export function baseAddress(): string {
  return readSaved<{ base: string }>(BASE_KEY)?.base || location.href.replace(/[?#].*/s, "");
}

/** Stores a seal's score pad, unless it is there already, and gives its code. */
export async function takeSeal(seal: Seal): Promise<string> {
  const pad = receiveSeal(seal, await device(), new Date().toISOString());
  await pads.change([codeOf(seal)], (old) => old ?? pad);
  return codeOf(seal);
}

/** Judges an opening, against the round being `played` if there is one, and stores the outcome. */
export async function takeOpening(opening: Opening, played?: PadRecord): Promise<Verdict> {
  const list = parseWordList((await import("../hangman/english.ts")).english);
  const at = new Date().toISOString();
  const arrival = receiveOpening(opening, await device(), { at, played, list });
  const { closed } = arrival;
  if (closed) await pads.change([opening.code], (old) => (old?.verdict ? old : closed));
  if (arrival.early) await early.change([opening.code], (old) => old ?? arrival.early);
  return arrival.verdict;
}

async function device(): Promise<Device> {
  return { pads: await pads.all(), early: await early.all() };
}
