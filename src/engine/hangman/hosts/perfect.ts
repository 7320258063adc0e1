/** The host that searches. */
import { pick } from "../../random.ts";
import type { Host } from "../host.ts";
import { hardestFamilies } from "../solver/contest.ts";

/** Keeps a family from which the player cannot win, or else one that forces the most misses. */
export const perfect: Host = (families, { missesLeft, random }) =>
  // A draw among equals, so that a game cannot be learned by heart.
  pick(hardestFamilies(families, missesLeft).families, random);
