/** The functions of `fibber/seal` that check or convert their arguments first. */
import { checkFields } from "../../core/arguments.ts";
import { InputError, type Result } from "../../core/errors.ts";
import { GAMES, KEY_BYTES, type Opening, type Rules, type Seal } from "../../merkle/rules/seal.ts";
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
