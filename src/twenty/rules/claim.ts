/** What a typed question comes to, in terms of what a deck knows. */
import * as v from "valibot";

/** A question's text, or some items and kinds to be among. */
export type Premise = string | { readonly among: readonly string[] };

/** A premise, `null` for what the deck cannot know, or these joined by logic. */
export type Claim =
  | Premise
  | null
  | { readonly not: Claim }
  | { readonly all: readonly Claim[] }
  | { readonly any: readonly Claim[] };

/** The schema of a claim. It refers to itself, so its type cannot be inferred. */
export const claimSchema: v.GenericSchema<Claim> = v.lazy(() =>
  v.union([
    v.string(),
    v.object({ among: v.array(v.string()) }),
    v.null(),
    v.object({ not: claimSchema }),
    v.object({ all: v.array(claimSchema) }),
    v.object({ any: v.array(claimSchema) }),
  ]),
);

/** Below this share, the answer is "no" and not "probably not". */
const FIRM_NO = 0.3;

/** True if a claim is false. */
export function not(claim: Claim): Claim {
  if (claim === null) return null;
  return typeof claim === "object" && "not" in claim ? claim.not : { not: claim };
}

/** True if every claim is. With none, it is always true. */
export function all(...claims: readonly Claim[]): Claim {
  const parts = distinct(claims);
  return parts.length === 1 ? (parts[0] as Claim) : { all: parts };
}

/** True if some claim is. With none, it is always false. */
export function any(...claims: readonly Claim[]): Claim {
  const parts = distinct(claims);
  return parts.length === 1 ? (parts[0] as Claim) : { any: parts };
}

/** Some claims, each once. */
export function distinct(claims: readonly Claim[]): Claim[] {
  return [...new Map(claims.map((claim) => [JSON.stringify(claim), claim])).values()];
}

/** The questions that a claim rests on. */
export function questionsIn(claim: Claim): string[] {
  if (typeof claim === "string") return [claim];
  if (claim === null || "among" in claim) return [];
  if ("not" in claim) return questionsIn(claim.not);
  return [...new Set(("all" in claim ? claim.all : claim.any).flatMap(questionsIn))];
}

/** Whether some part of a claim is unknown. */
export function hasUnknown(claim: Claim): boolean {
  if (claim === null) return true;
  if (typeof claim === "string" || "among" in claim) return false;
  if ("not" in claim) return hasUnknown(claim.not);
  return ("all" in claim ? claim.all : claim.any).some(hasUnknown);
}

/**
 * The share of people who would say yes to a claim, or `NaN` if that hangs on something unknown.
 * This is Kleene's logic: "no and unknown" is no, but "yes and unknown" is unknown. A no on which
 * people would disagree is too weak to make up for what is unknown.
 */
export function shareOf(claim: Claim, shareFor: (premise: Premise) => number): number {
  const [least, most] = boundsOf(claim, shareFor);
  if (least > 0.5) return least;
  return most < FIRM_NO || (most <= 0.5 && !hasUnknown(claim)) ? most : Number.NaN;
}

function boundsOf(claim: Claim, shareFor: (premise: Premise) => number): [number, number] {
  if (claim === null) return [0, 1];
  if (typeof claim === "string" || "among" in claim) {
    const share = shareFor(claim);
    return Number.isNaN(share) ? [0, 1] : [share, share];
  }
  if ("not" in claim) {
    const [least, most] = boundsOf(claim.not, shareFor);
    return [1 - most, 1 - least];
  }
  const [parts, pick, start] = "all" in claim ? [claim.all, Math.min, 1] : [claim.any, Math.max, 0];
  const bounds = parts.map((part) => boundsOf(part, shareFor));
  return [
    pick(start, ...bounds.map(([least]) => least)),
    pick(start, ...bounds.map(([, most]) => most)),
  ];
}
