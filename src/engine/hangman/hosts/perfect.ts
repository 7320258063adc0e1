/** The host that searches. */
import { best } from "../../lists.ts";
import type { Host } from "../host.ts";
import { solve } from "../solver/solve.ts";

/** Keeps a family from which the player cannot win, or else the one that forces the most misses. */
export const perfect: Host = (families, { missesLeft, random }) =>
  best(families, ({ pattern, words, revealed }) => [
    Math.min(
      missesLeft,
      (revealed ? 0 : 1) + solve({ pattern, wrong: [], candidates: words }).forcedMisses,
    ),
    random(),
  ]);
