/** The host of the daily puzzle. */
import { best } from "../../../core/lists.ts";
import type { Host } from "../host.ts";
import type { Position } from "../position.ts";
import { Analysis } from "../solver/analysis.ts";

/** The forced misses of a small position. Having no budget, it does not depend on any tuning. */
export function exactValue({ candidates, pattern }: Position): number {
  const analysis = new Analysis(candidates, pattern);
  analysis.tighten({ steps: Number.POSITIVE_INFINITY });
  return analysis.atMost;
}

/** The share of some words that are common. */
export function commonShare(words: readonly string[], isCommon: (word: string) => boolean): number {
  return words.filter(isCommon).length / words.length;
}

/**
 * Plays as well as the perfect host, and of equally hard families keeps the one with the greatest
 * share of common words. It has no budget, so it suits small positions only.
 */
export const everyday: Host = (families, { missesLeft, isCommon, random }) =>
  best(families, ({ pattern, words, revealed }) => {
    const misses = exactValue({ pattern, wrong: [], candidates: words }) + Number(revealed === 0);
    return [Math.min(missesLeft, misses), commonShare(words, isCommon), random()];
  });
