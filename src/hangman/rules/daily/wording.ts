/** What the daily puzzle tells its player. It is apart from the puzzles, so a page need not load them. */
import { count } from "../../../core/text/phrases.ts";

/** Puzzle 1 is this day's. */
export const FIRST_DATE = "2026-01-01";

/** What can be promised of a puzzle that is lost on the last of its `misses`. */
export function promiseOf(misses: number): string {
  return `It can be won, but only just: best play takes ${count(misses - 1, "miss", "misses")}, and one more loses.`;
}
