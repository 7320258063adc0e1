/** Making and reading the links that friends send each other. */
import { InputError } from "../../engine/errors.ts";
import { formatLink, parseLink } from "../../engine/friends/link.ts";
import type { KeptRecord } from "../../engine/friends/records.ts";
import type { Opening } from "../../engine/seal/seal.ts";

export { reachWarning, readBase } from "../../engine/friends/base.ts";
export { type Challenge, formatLink, type Link, parseLink } from "../../engine/friends/link.ts";
export { FRIENDLY_MISSES, readHint, readWord, sealSecret } from "../../engine/friends/secret.ts";
export {
  codeOf,
  groupCode,
  KEY_BYTES,
  type Opening,
  placesOf,
  type Rules,
  type Seal,
} from "../../engine/seal/seal.ts";

/** A keeper's two links: the one to send now, and the one to send at the end. */
export function linksOf(
  { seal, opening }: Pick<KeptRecord, "seal" | "opening">,
  base: string,
): { code: string; link: string; opening: string } {
  return {
    code: opening.code,
    link: formatLink({ kind: "seal", seal }, base),
    opening: formatLink({ kind: "opening", opening }, base),
  };
}

/** The opening in a link that was pasted where only an opening will do. */
export function openingIn(pasted: string): Opening {
  const link = parseLink(pasted);
  if (link.kind === "opening") return link.opening;
  throw new InputError(
    "This is not an opening link. The keeper sends that when the round is over.",
  );
}
