/**
 * What a device does when a seal or an opening reaches it. The rule is that a verdict speaks only
 * of the order in which things reached this device, and that a closed round keeps its verdict.
 */
import { InputError } from "../../core/errors.ts";
import { codeOf, type Opening, type Seal } from "../../merkle/rules/seal.ts";
import type { EarlyOpening, PadRecord } from "../rules/records.ts";
import { judgeOpening, type Verdict } from "../rules/verdict.ts";

/** What a guesser's device has stored. */
export interface Device {
  readonly pads: readonly PadRecord[];
  readonly early: readonly EarlyOpening[];
}

/** What an opening showed, and what the device must store because of it. */
export interface Arrival {
  readonly verdict: Verdict;
  /** The round that it closes. */
  readonly closed?: PadRecord;
  /** Set if its seal has not come yet. */
  readonly early?: EarlyOpening;
}

/** The stored pad for a seal, or the new one to store. */
export function receiveSeal(seal: Seal, { pads, early }: Device, at: string): PadRecord {
  const code = codeOf(seal);
  const stored = pads.find((pad) => codeOf(pad.seal) === code);
  if (stored?.seal.root === seal.root) return stored;
  if (stored) {
    throw new InputError(
      `A different seal with the code ${code} is already stored. Do not trust either.`,
    );
  }
  const isLate = early.some((opening) => opening.code === code);
  return { v: 1, at, seal, notes: [], ...(isLate && { late: true }) };
}

/** Judges an opening against the round being `played`, or else the stored pad with its code. */
export function receiveOpening(
  opening: Opening,
  { pads }: Device,
  { at, played, isListed }: { at: string; played?: PadRecord; isListed?(word: string): boolean },
): Arrival {
  const own = pads.find(({ seal }) => codeOf(seal) === opening.code);
  const pad = played && codeOf(played.seal) !== opening.code ? played : (own ?? played);
  const waiting = pads.filter((other) => !other.verdict);
  const verdict = judgeOpening(pad, opening, { waiting, isListed });
  // Only an opening that rebuilds the root ends the round: the true one may still come.
  if (!pad || verdict.finding === "other-seal" || verdict.finding === "changed-secret")
    return { verdict, early: own ? undefined : { v: 1, at, code: opening.code } };
  if (pad.verdict) return { verdict: { ...verdict, ...pad.verdict } as Verdict };
  const { secret, verified, finding, message } = verdict;
  return { verdict, closed: { ...pad, verdict: { secret, verified, finding, message } } };
}

/** How a guesser's round stands. A keeper who never opens leaves it unverified. */
export function padStatus({ verdict }: PadRecord): string {
  if (!verdict) return "unverified";
  const named = { "unplayed-seal": "unplayed", "late-seal": "late" }[verdict.finding];
  return named ?? (verdict.verified ? "verified" : "broken");
}
