/** Making and reading the links that friends send each other. */
import { InputError } from "../../core/errors.ts";
import { RALLY, unwrapLink, wrapLink } from "../../core/links/envelope.ts";
import { checksumOf } from "../../core/modes/resources.ts";
import type { Opening } from "../../merkle/rules/seal.ts";
import { type Challenge, formatLink, type Link, parseLink } from "../rules/link.ts";
import { formatRally, type Rally, readRally, type Secret } from "../rules/rally.ts";
import type { KeptRecord } from "../rules/records.ts";

/** What a friend's link holds. Every challenge is read as part of a rally. */
export type FriendLink =
  Exclude<Link, { kind: "challenge" }> | { readonly kind: "rally"; readonly rally: Rally };

/** Reads a pasted link. Throws an `InputError` that says what is wrong. */
export function readLink(pasted: string): FriendLink {
  const { kind, body } = unwrapLink(pasted);
  if (kind === RALLY) return { kind: "rally", rally: readRally(body) };
  const link = parseLink(pasted);
  return link.kind === "challenge" ? { kind: "rally", rally: rallyOf(link.challenge) } : link;
}

/** A pasted link of any kind, without its address or the words around it. */
export function fragmentOf(pasted: string): string {
  const { kind, body } = unwrapLink(pasted);
  return wrapLink(kind, body, "");
}

/** The ID of a challenge whose link has none. It is the same however that link is written. */
export function idOf(secret: Secret): string {
  return checksumOf(JSON.stringify(secret, Object.keys(secret).sort())).toString(36);
}

/** The rally that a plain challenge starts. */
export function rallyOf(secret: Challenge): Rally {
  return { challenge: { id: idOf(secret), secret } };
}

/** A rally's link. One that `rallyOf` gave is written as a plain challenge, which any copy reads. */
export function linkOf(rally: Rally, base: string): string {
  const { id, secret } = rally.challenge ?? {};
  const isPlain = secret && ("word" in secret || "host" in secret) && id === idOf(secret);
  return isPlain && !rally.score
    ? formatLink({ kind: "challenge", challenge: secret }, base)
    : formatRally(rally, base);
}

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
  const link = readLink(pasted);
  if (link.kind === "opening") return link.opening;
  throw new InputError(
    "This is not an opening link. The keeper sends that when the round is over.",
  );
}
