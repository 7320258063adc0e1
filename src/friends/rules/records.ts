/** How each side of a sealed round is stored between the two links. */

import * as v from "valibot";
import type { Infer } from "../../core/schemas.ts";
import { GAMES, type Seal } from "../../merkle/rules/seal.ts";

const hex = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/));

/** The schema of a seal. */
export const sealSchema: v.GenericSchema<unknown, Seal> = v.object({
  game: v.picklist(GAMES),
  length: v.number(),
  misses: v.number(),
  alphabet: v.array(v.string()),
  root: hex,
});
const shared = {
  v: v.literal(1),
  at: v.string(),
  seal: sealSchema,
  /** The player's own name for it. */
  title: v.optional(v.string()),
};

/** The schema of the keeper's side. It holds the key, so history never exports it. */
export const keptRecord = v.object({
  ...shared,
  /** The address that its links were first given. */
  base: v.optional(v.string()),
  opening: v.object({ code: v.string(), key: hex, secret: v.string() }),
});

/** The keeper's side. */
export type KeptRecord = Infer<typeof keptRecord>;

/** The schema of the trace of an opening that came before its seal. It holds no secret. */
export const earlyOpening = v.object({ v: v.literal(1), at: v.string(), code: v.string() });

/** The trace of an opening that came before its seal. */
export type EarlyOpening = Infer<typeof earlyOpening>;

/** The schema of the guesser's side: a score pad. */
export const padRecord = v.object({
  ...shared,
  notedAt: v.optional(v.string()),
  late: v.optional(v.boolean()),
  notes: v.array(
    v.union([
      v.object({ guess: v.string(), places: v.array(v.number()) }),
      v.object({ question: v.string(), answer: v.string() }),
    ]),
  ),
  /** What the opening showed, once it has come. */
  verdict: v.optional(
    v.pipe(
      v.object({
        secret: v.string(),
        verified: v.boolean(),
        finding: v.string(),
        message: v.string(),
      }),
      // A pad that was stored with this finding is still open, as nobody has said who played it.
      v.transform((verdict) => (verdict.finding === "unplayed-seal" ? undefined : verdict)),
    ),
  ),
});

/** The guesser's side. */
export type PadRecord = Infer<typeof padRecord>;
