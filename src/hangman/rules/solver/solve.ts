/** The value of a position, and a letter that achieves it. */
import type { Position } from "../position.ts";
import { Analysis } from "./analysis.ts";

/** What the search found. */
export interface Solution {
  /** The misses that a perfect player suffers against a perfect host; if not exact, no more. */
  readonly forcedMisses: number;
  /** A guess that holds the misses to that. Null only when the pattern is full. */
  readonly letter: string | null;
  /** False if the budget ran out first. */
  readonly exact: boolean;
}

const DEFAULT_STEPS = 1_000_000_000;

/** Solves a position, within a budget of steps. */
export function solve(position: Position, budget: number = DEFAULT_STEPS): Solution {
  const analysis = new Analysis(position.candidates, position.pattern);
  analysis.tighten({ steps: budget });
  const { atLeast, atMost } = analysis;
  return { forcedMisses: atMost, letter: analysis.letter(), exact: atLeast === atMost };
}
