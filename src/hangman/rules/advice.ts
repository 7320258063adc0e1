/** Help for the player, quick enough to wait for at a prompt. */
import { LIMITS } from "../../core/limits.ts";
import { emptyBoard, type Position, positionOf } from "./position.ts";
import { Analysis } from "./solver/analysis.ts";
import { type Solution, solve } from "./solver/solve.ts";
import type { WordList } from "./word-list.ts";

const HINT_STEPS = 110_000_000;
const SUGGESTION_STEPS = 14_000_000;

/** The best letter that a short search finds. */
export function hint(position: Position): Solution {
  return solve(position, HINT_STEPS);
}

/** Enough misses to beat any host at this length and forgive one slip, up to the limit. */
export function suggestMisses(list: WordList, length: number): number {
  const known = list.suggestedMisses?.[length];
  if (known !== undefined) return known;
  const { candidates, pattern } = positionOf(list.words(length), emptyBoard(length));
  const analysis = new Analysis(candidates, pattern);
  // Only the upper bound matters here, and proving the lower one is most of a full search.
  analysis.estimate({ steps: SUGGESTION_STEPS });
  return Math.min(analysis.atMost + 2, LIMITS.misses);
}
