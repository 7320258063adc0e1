/** How each side of a sealed round is stored between the two links. Both front ends use this. */
import * as v from "valibot";
import { InputError } from "../errors.ts";
import { lettersOf } from "../hangman/letters.ts";
import type { WordList } from "../hangman/word-list.ts";
import { parseLink } from "./link.ts";
import type { Pad } from "./pad.ts";
import { codeOf, GAMES, type Opening, type Seal } from "./seal.ts";
import { judgeOpening, type Verdict } from "./verdict.ts";

/** The keeper's side. It holds the key, so it is never exported. */
export interface KeptRecord {
  readonly v: 1;
  readonly at: string;
  readonly seal: Seal;
  readonly opening: Opening;
  /** The address that its links were first given. */
  readonly base?: string;
}

/** The guesser's side. */
export interface PadRecord extends Pad {
  readonly v: 1;
  readonly at: string;
  /** What the opening showed, once it has come. */
  readonly verdict?: Pick<Verdict, "secret" | "verified" | "message"> & {
    readonly finding: string;
  };
}

const hex = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/));
const shared = {
  v: v.literal(1),
  at: v.string(),
  seal: v.object({
    game: v.picklist(GAMES),
    length: v.number(),
    misses: v.number(),
    alphabet: v.array(v.string()),
    root: hex,
  }),
};
const kept = v.object({
  ...shared,
  base: v.optional(v.string()),
  opening: v.object({ code: v.string(), key: hex, secret: v.string() }),
});
const pad = v.object({
  ...shared,
  notes: v.array(
    v.union([
      v.object({ guess: v.string(), places: v.array(v.number()) }),
      v.object({ question: v.string(), answer: v.string() }),
    ]),
  ),
  verdict: v.optional(
    v.object({
      secret: v.string(),
      verified: v.boolean(),
      finding: v.string(),
      message: v.string(),
    }),
  ),
});

/** Whether a stored value is a keeper's record that this version can read. */
export function isKeptRecord(value: unknown): value is KeptRecord {
  return v.is(kept, value);
}

/** Whether a stored value is a score pad that this version can read. */
export function isPadRecord(value: unknown): value is PadRecord {
  return v.is(pad, value);
}

/** The stored pad for a seal, or a new one. */
export function padFor(seal: Seal, pads: readonly PadRecord[], at: string): PadRecord {
  const stored = pads.find((pad) => codeOf(pad.seal) === codeOf(seal));
  if (!stored) return { v: 1, at, seal, notes: [] };
  if (stored.seal.root === seal.root) return stored;
  throw new InputError(
    `A different seal with the code ${codeOf(seal)} is already stored. Do not trust either.`,
  );
}

/** The opening in a link that was pasted where only an opening will do. */
export function openingIn(pasted: string): Opening {
  const link = parseLink(pasted);
  if (link.kind === "opening") return link.opening;
  throw new InputError(
    "This is not an opening link. The keeper sends that when the round is over.",
  );
}

/**
 * Judges an opening against the round being `played`, or else the stored pad with its code.
 * Gives the pad to store, if the verdict closes it.
 */
export function receiveOpening(
  opening: Opening,
  pads: readonly PadRecord[],
  { played, list }: { played?: PadRecord; list?: WordList },
): { verdict: Verdict; pad?: PadRecord; closed?: PadRecord } {
  const pad = played ?? pads.find(({ seal }) => codeOf(seal) === opening.code);
  const waiting = pads.filter((other) => !other.verdict);
  const isListed = list && ((word: string) => list.words(lettersOf(word).length).includes(word));
  const verdict = judgeOpening(pad, opening, { waiting, isListed });
  // Only an opening that rebuilds the root ends the round: the true one may still come.
  if (!pad || ["other-seal", "changed-secret"].includes(verdict.finding)) return { verdict, pad };
  const { secret, verified, finding, message } = verdict;
  return { verdict, pad, closed: { ...pad, verdict: { secret, verified, finding, message } } };
}

/** How a guesser's round stands. A keeper who never opens leaves it unverified. */
export function padStatus({
  verdict,
}: PadRecord): "verified" | "unplayed" | "broken" | "unverified" {
  if (!verdict) return "unverified";
  if (verdict.finding === "unplayed-seal") return "unplayed";
  return verdict.verified ? "verified" : "broken";
}
