/** The classroom cheat. */
import { best } from "../../../core/lists.ts";
import type { Host } from "../host.ts";

/** Keeps the largest family. */
export const greedy: Host = (families) =>
  // On a tie a miss must win, or GOA_ with GOAD and GOAL would be a coin toss.
  best(families, (family) => [family.size, -family.revealed]);
