/** Making and reading the links that friends send each other. */

import { InputError } from "../../core/errors.ts";
import { unwrapLink, wrapLink } from "../../core/links/envelope.ts";
import type { Opening } from "../../merkle/rules/seal.ts";
import { readLink, writeLink } from "../rules/link.ts";
import type { KeptRecord } from "../rules/records.ts";

/** A pasted link of any kind, without its address or the words around it. */
export function fragmentOf(pasted: string): string {
  const { kind, body } = unwrapLink(pasted);
  return wrapLink(kind, body, "");
}

/** A keeper's two links: the one to send now, and the one to send at the end. */
export function linksOf(
  { seal, opening }: Pick<KeptRecord, "seal" | "opening">,
  base: string,
): { code: string; link: string; opening: string } {
  return {
    code: opening.code,
    link: writeLink({ kind: "seal", seal }, base),
    opening: writeLink({ kind: "opening", opening }, base),
  };
}

/** The opening in a link that was pasted where only an opening will do. */
export function openingIn(pasted: string): Opening {
  const link = readLink(pasted);
  if (link.kind === "opening") return link.opening;
  throw new InputError(
    "This is not an opening link. The keeper sends that when the round is over.",
  );
}
