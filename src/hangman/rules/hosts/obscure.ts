/** The host that steers towards words that the player will not think of. */
import { best } from "../../../core/lists.ts";
import type { Host } from "../host.ts";

/** Takes a miss that ends the round; otherwise keeps the family with the most uncommon words. */
export const obscure: Host = (families, { missesLeft, isCommon }) =>
  best(families, (family) => [
    Number(missesLeft === 1 && family.revealed === 0),
    family.words.filter((word) => !isCommon(word)).length,
    family.size,
    -family.revealed,
  ]);
