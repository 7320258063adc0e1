/**
 * What a device does when a friend's link reaches it. A verdict speaks only of the order in which
 * things reached this device, and a closed round keeps its verdict.
 */

import { InputError } from "../../core/errors.ts";
import { localMoment } from "../../core/text/dates.ts";
import { count } from "../../core/text/phrases.ts";
import { codeOf, type Opening, type Seal } from "../../merkle/rules/seal.ts";
import type { FriendLink } from "../rules/link.ts";
import type { Rally } from "../rules/rally.ts";
import type { PadRecord } from "../rules/records.ts";
import { judgeOpening, type Verdict } from "../rules/verdict.ts";
import type { Device } from "./device.ts";
import { isOwnRally, keepRally } from "./rallies.ts";

/** What an opening showed. */
export interface OpenedSeal {
  readonly kind: "opening";
  readonly opening: Opening;
  readonly verdict: Verdict;
  /** The rounds to choose from, if the device cannot tell which was played. */
  readonly choices: readonly PadRecord[];
}

/** What a link led to. */
export type Arrival =
  | { readonly kind: "seal"; readonly pad: PadRecord; readonly isStored: boolean }
  | OpenedSeal
  | { readonly kind: "rally"; readonly rally: Rally; readonly isOwn: boolean };

/** The findings that close no round: its true opening, or the guesser's word, may still come. */
const UNSETTLED = ["unknown-seal", "other-seal", "changed-secret", "unplayed-seal"];

/** Takes a link in, and stores what follows from it. */
export async function receiveLink(device: Device, link: FriendLink): Promise<Arrival> {
  if (link.kind === "seal") return receiveSeal(device, link.seal);
  if (link.kind === "opening") return receiveOpening(device, link.opening);
  const { rally } = link;
  const isOwn = isOwnRally(rally, await device.rallies.all());
  const record = { v: 1, at: device.now().at, rally, own: false } as const;
  if (!isOwn) await keepRally(device.rallies, record);
  return { kind: "rally", rally, isOwn };
}

async function receiveSeal(device: Device, seal: Seal): Promise<Arrival> {
  const code = codeOf(seal);
  const isLate = (await device.early.get(code)) !== undefined;
  let pad: PadRecord = {
    v: 1,
    at: device.now().at,
    seal,
    notes: [],
    ...(isLate && { late: true }),
  };
  const isStored = await device.pads.change(code, (old) => (pad = old ?? pad));
  if (pad.seal.root === seal.root) return { kind: "seal", pad, isStored };
  throw new InputError(
    `A different seal with the code ${code} is already stored. Do not trust either.`,
  );
}

/** Judges an opening. `played` is the code of the round that the guesser says it is for. */
export async function receiveOpening(
  device: Device,
  opening: Opening,
  played?: string,
): Promise<OpenedSeal> {
  const { code, secret } = opening;
  const pads = await device.pads.all();
  const padOf = (wanted: string) => pads.find(({ seal }) => codeOf(seal) === wanted);
  const isListed = await device.isListed(secret);
  const waiting = pads.filter((pad) => !pad.verdict);
  const judge = (pad?: PadRecord): Verdict => {
    // A closed round needs no choosing, or its verdict would depend on the rounds that came later.
    const isChosen = played !== undefined || pad?.verdict !== undefined;
    const verdict = judgeOpening(pad, opening, { waiting, isChosen, isListed: () => isListed });
    return UNSETTLED.includes(verdict.finding)
      ? verdict
      : ({ ...verdict, ...pad?.verdict } as Verdict);
  };

  let verdict = judge(padOf(played ?? code));
  if (!UNSETTLED.includes(verdict.finding)) {
    // Judged again on what is stored, where another window may have added a note.
    await device.pads.change(code, (pad) => {
      verdict = judge(pad);
      if (!pad || pad.verdict || UNSETTLED.includes(verdict.finding)) return pad;
      const { verified, finding, message } = verdict;
      return { ...pad, verdict: { secret, verified, finding, message } };
    });
  }
  if (!padOf(code)) await leaveTrace(device, code);
  const game = verdict.finding === "unplayed-seal" && padOf(code)?.seal.game;
  const choices = waiting
    .filter(({ seal }) => seal.game === game)
    .sort((a, b) => a.at.localeCompare(b.at));
  return { kind: "opening", opening, verdict, choices };
}

/**
 * Removes a score pad, and says whether that was stored. One whose opening has come leaves a trace
 * first. Without that, its seal could arrive again and be verified as if it had come first.
 */
export async function removePad(device: Device, code: string): Promise<boolean> {
  const wasOpened = (pad?: PadRecord) => Boolean(pad?.verdict || pad?.late);
  const isTraced = wasOpened(await device.pads.get(code));
  if (isTraced && !(await leaveTrace(device, code))) return false;
  // Another window may have opened the seal meanwhile.
  return device.pads.change(code, (old) => (wasOpened(old) && !isTraced ? old : undefined));
}

function leaveTrace(device: Device, code: string): Promise<boolean> {
  return device.early.change(code, (old) => old ?? { v: 1, at: device.now().at, code });
}

/** How a guesser's round stands. A keeper who never opens leaves it unverified. */
export function padStatus({ verdict }: PadRecord): string {
  if (!verdict) return "unverified";
  if (verdict.finding === "late-seal") return "late";
  return verdict.verified ? "verified" : "broken";
}

/** A round among those to choose from. */
export function describePad({ seal, title, at, notes }: PadRecord): string {
  const name = title ? `${title} (${codeOf(seal)})` : codeOf(seal);
  return `${name}: came on ${localMoment(new Date(at))}, ${count(notes.length, "note")}`;
}
