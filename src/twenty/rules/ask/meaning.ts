/** What a typed line means, and the five ways in which it can stand to a fact. */
import * as v from "valibot";
import type { Infer } from "../../../core/schemas.ts";
import { all, any, type Claim, claimSchema, distinct, not, questionsIn } from "../claim.ts";

/** The schema of a meaning. */
export const meaningSchema = v.object({
  /** What makes the answer yes. */
  claim: claimSchema,
  /** The question that the host answers beside it. A guess, or two questions joined, has none. */
  fact: v.optional(v.string()),
  /** The items of which the fact says anything, if not all. */
  scope: v.optional(claimSchema),
  /** The item that it names. "Is it a bird?" is a question that wins if the item is "bird". */
  item: v.optional(v.string()),
});

/** A question, a guess, or both. */
export type Meaning = Infer<typeof meaningSchema>;

/** How typed words stand to a fact. Only `related` tells nothing. */
export type Relation = "same" | "narrower" | "broader" | "opposite" | "related";

/** Just what a question asks. */
export function sameAs(question: string): Meaning {
  return { claim: question, fact: question };
}

/** Something that needs this and more: its no is a no, but its yes tells nothing. */
export function narrowerThan({ claim, fact, scope }: Meaning): Meaning {
  return { claim: all(claim, null), fact, scope };
}

/** The exact opposite. */
export function oppositeOf({ claim, fact, scope }: Meaning): Meaning {
  return { claim: not(claim), fact, scope };
}

/** Yes if any of `enough` holds, no if any of `needed` does not, and otherwise unknown. */
export function between(enough: readonly Claim[], needed: readonly Claim[]): Claim {
  const isExact = needed.length === 1 && distinct([...enough, ...needed]).length === enough.length;
  return isExact ? any(...enough) : any(...enough, all(...needed, null));
}

/** Several things asked at once. A part that was not understood is unknown. */
export function joined(join: typeof all, parts: readonly (Meaning | undefined)[]): Meaning {
  const claim = join(...parts.map((part) => part?.claim ?? null));
  // To tell one part's fact as well would give two answers for one turn.
  const whole = parts.find(
    (part) => part && questionsIn(part.claim).length === questionsIn(claim).length,
  );
  return { claim, fact: whole?.fact, scope: whole?.scope };
}
