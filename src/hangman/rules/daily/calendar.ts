/** The numbered puzzles, which scripts/build-calendar.ts works out ahead of time. */
import { at } from "../../../core/lists.ts";
import type { Board } from "../position.ts";
import calendar from "./calendar.json" with { type: "json" };

/** A board that is worth solving. */
export interface DailyProblem {
  readonly board: Board;
  readonly forcedMisses: number;
}

/** The problem of a puzzle, counting from 1. Those of 2026 come `once`, and then the `cycle` repeats. */
export function problemNumbered(number: number): DailyProblem {
  const { once, cycle } = calendar;
  const line = once[number - 1] ?? at(cycle, (number - 1 - once.length) % cycle.length);
  const [pattern = "", wrong = "", forcedMisses] = line.split(" ");
  return { board: { pattern, wrong: [...wrong] }, forcedMisses: Number(forcedMisses) };
}
