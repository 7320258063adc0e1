/** The functions of `fibber/seal` that check or convert their arguments first. */

import { checkFields } from "../../core/arguments.ts";
import { InputError, type Result, unwrap } from "../../core/errors.ts";
import { suggestLanguage } from "../../hangman/rules/language.ts";
import { readPhrase } from "../../hangman/rules/phrase.ts";
import { GAMES, KEY_BYTES, type Opening, type Rules, type Seal } from "../../merkle/rules/seal.ts";
import { type FriendLink, readLink, writeLink } from "./link.ts";
import { type Challenge, formatRally, type ItemSecret, idOf, type Rally } from "./rally.ts";
import * as secrets from "./secret.ts";

/** Seals a secret. The key must be 32 fresh bytes from a secure generator, never from a seed. */
export function sealSecret(
  game: Rules["game"],
  typed: string,
  key: Uint8Array,
  options: secrets.SealOptions = {},
): Result<{ seal: Seal; opening: Opening }> {
  const known = GAMES.find((name) => name === String(game).toLowerCase());
  if (!known) throw new InputError(`The game must be ${GAMES.join(" or ")}.`);
  if (!ArrayBuffer.isView(key))
    throw new InputError(`A seal's key must be ${KEY_BYTES} random bytes.`);
  checkFields(options, "The options", "{ misses: 6 }");
  return secrets.sealSecret(known, typed, key, options);
}

/** What a link holds. A challenge or a result may come with the last result and the score. */
export type Link =
  | Exclude<FriendLink, { kind: "rally" }>
  | (Omit<Rally, "challenge"> &
      (
        | { readonly kind: "challenge"; readonly challenge: Challenge; readonly id?: string }
        | { readonly kind: "ask"; readonly challenge: ItemSecret; readonly id?: string }
        | { readonly kind: "result" }
      ));

/** Reads a pasted link; only its fragment counts. Throws an `InputError` that says what is wrong. */
export function parseLink(pasted: string): Link {
  const link = readLink(pasted);
  if (link.kind !== "rally") return link;
  const { challenge, ...rest } = link.rally;
  if (!challenge) return { kind: "result", ...rest };
  const { id, secret } = challenge;
  const more = { ...rest, ...(id !== idOf(secret) && { id }) };
  return "deck" in secret
    ? { kind: "ask", challenge: secret, ...more }
    : { kind: "challenge", challenge: secret, ...more };
}

/** Writes a link that points at the copy of the web app at `base`. A `word` goes as a `phrase`. */
export function formatLink(link: Link, base: string): string {
  if (link.kind === "seal" || link.kind === "opening") return writeLink(link, base);
  const { score, result } = link;
  if (link.kind === "result") return formatRally({ score, result }, base);
  const secret = "word" in link.challenge ? asPhrase(link.challenge) : link.challenge;
  return formatRally({ score, result, challenge: { id: link.id ?? idOf(secret), secret } }, base);
}

function asPhrase({ word, hint = "", misses }: Extract<Challenge, { word: string }>): Challenge {
  const phrase = unwrap(readPhrase(word));
  return {
    phrase,
    language: suggestLanguage(phrase, ["en"]),
    hint: unwrap(secrets.readHint(hint)),
    misses,
  };
}
