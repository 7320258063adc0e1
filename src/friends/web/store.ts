/** Sealed rounds in the browser, by their code. */

import * as v from "valibot";
import type { Store } from "../../core/store.ts";
import { openBrowserStore } from "../../core/web/browser-store.ts";
import { openQuickStore } from "../../core/web/quick-store.ts";
import { hangmanWorker } from "../../hangman/web/rounds.ts";
import { codeOf, type Opening, type Seal } from "../../merkle/rules/seal.ts";
import { type Device, receiveOpening, receiveSeal } from "../modes/arrivals.ts";
import { traceOf } from "../modes/removal.ts";
import {
  type EarlyOpening,
  earlyOpening,
  type KeptRecord,
  keptRecord,
  type PadRecord,
  padRecord,
} from "../rules/records.ts";
import type { Verdict } from "../rules/verdict.ts";

/** The secrets that this player keeps. */
export const kept: Store<KeptRecord> = openBrowserStore("kept", keptRecord);

/** The rounds that this player guesses. */
export const pads: Store<PadRecord> = openBrowserStore("pads", padRecord);

/** The openings that came before their seals. */
export const early: Store<EarlyOpening> = openBrowserStore("early", earlyOpening);

/** The codes of seals that could not be stored, and last only as long as this page. */
export const unstored: Set<string> = new Set();

/** The schema of a keeper's board. */
export const keeperBoard = v.object({ guesses: v.optional(v.array(v.string()), []) });

/** Where the guesses on a keeper's board are saved. */
export function boardKey(code: string): string {
  return `keeper/${code}`;
}

/** Stores a secret that the player has just sealed. */
export async function keepSeal(record: KeptRecord): Promise<void> {
  const { code } = record.opening;
  if (!(await kept.change(code, () => record))) unstored.add(code);
}

/** Removes a kept secret, and its board. */
export async function removeKept(code: string): Promise<void> {
  if (!(await kept.change(code, () => undefined)) && !unstored.has(code)) throw notRemoved();
  await openQuickStore(keeperBoard).change(boardKey(code), () => undefined);
}

/** Removes a score pad, but never before its trace is stored. */
export async function removePad(code: string): Promise<void> {
  const at = new Date().toISOString();
  const pad = await pads.get(code);
  const trace = pad && traceOf(pad, at);
  if (trace && !(await early.change(code, (old) => old ?? trace))) throw notRemoved();
  // Another tab may have opened the seal meanwhile.
  const remove = (old?: PadRecord) => (old && traceOf(old, at) && !trace ? old : undefined);
  if (!(await pads.change(code, remove)) && !unstored.has(code)) throw notRemoved();
}

function notRemoved(): Error {
  return new Error("This round could not be removed: the browser’s storage is blocked or full.");
}

/** Stores a seal's score pad, unless it is there already, and gives its code. */
export async function takeSeal(seal: Seal): Promise<string> {
  const pad = receiveSeal(seal, await device(), new Date().toISOString());
  const code = codeOf(seal);
  if (!(await pads.change(code, (old) => old ?? pad))) unstored.add(code);
  return code;
}

/** Judges an opening, against the round being `played` if there is one, and stores the outcome. */
export async function takeOpening(opening: Opening, played?: PadRecord): Promise<Verdict> {
  const at = new Date().toISOString();
  const isListed = await hangmanWorker().isListed(opening.secret);
  const arrival = receiveOpening(opening, await device(), { at, played, isListed: () => isListed });
  const { closed } = arrival;
  if (closed) await pads.change(opening.code, (old) => (old?.verdict ? old : closed));
  if (arrival.early) await early.change(opening.code, (old) => old ?? arrival.early);
  return arrival.verdict;
}

/** Whether this player keeps the secret under a code, and has never been its guesser here. */
export async function isOwnSeal(code: string): Promise<boolean> {
  return (await kept.get(code)) !== undefined && (await pads.get(code)) === undefined;
}

async function device(): Promise<Device> {
  return { pads: await pads.all(), early: await early.all() };
}
