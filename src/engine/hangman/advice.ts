/** Help for the player, quick enough to wait for at a prompt. */
import { LIMITS } from "../limits.ts";
import { emptyBoard, type Position, positionOf } from "./position.ts";
import { type Solution, solve } from "./solver/solve.ts";
import type { WordList } from "./word-list.ts";

const HINT_STEPS = 100_000_000;
const SUGGESTION_STEPS = 12_000_000;

/** The best letter that a short search finds. */
export function hint(position: Position): Solution {
  return solve(position, HINT_STEPS);
}

/** Enough misses to beat any host at this length, or the limit if even that may be too few. */
export function suggestMisses(list: WordList, length: number): number {
  const { forcedMisses } = solve(
    positionOf(list.words(length), emptyBoard(length)),
    SUGGESTION_STEPS,
  );
  return Math.min(forcedMisses + 1, LIMITS.misses);
}
