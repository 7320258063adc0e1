/** How each side of a sealed round is stored between the two links. */

import * as v from "valibot";
import type { Infer } from "../../core/schemas.ts";
import { GAMES, type Seal } from "../../merkle/rules/seal.ts";
import type { Pad } from "./pad.ts";
import type { Verdict } from "./verdict.ts";

/** The guesser's side. */
export interface PadRecord extends Pad {
  readonly v: 1;
  readonly at: string;
  /** The player's own name for it. */
  readonly title?: string;
  /** What the opening showed, once it has come. */
  readonly verdict?: Pick<Verdict, "secret" | "verified" | "message"> & {
    readonly finding: string;
  };
}

const hex = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/));

/** The schema of a seal. */
export const sealSchema: v.GenericSchema<unknown, Seal> = v.object({
  game: v.picklist(GAMES),
  length: v.number(),
  misses: v.number(),
  alphabet: v.array(v.string()),
  root: hex,
});
const shared = { v: v.literal(1), at: v.string(), seal: sealSchema, title: v.optional(v.string()) };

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

/** The schema of a score pad. */
export const padRecord: v.GenericSchema<unknown, PadRecord> = v.object({
  ...shared,
  notedAt: v.optional(v.string()),
  late: v.optional(v.boolean()),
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
