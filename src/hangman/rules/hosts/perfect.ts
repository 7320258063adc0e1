/** The host that searches. */
import type { Host } from "../host.ts";
import { hardestFamily } from "../solver/contest.ts";

/**
 * Keeps a family from which the player cannot win, or else one that forces the most misses. It
 * draws among equals, so that a game cannot be learned by heart.
 */
export const perfect: Host = (families, { missesLeft, random }) =>
  hardestFamily(families, missesLeft, random).family;
