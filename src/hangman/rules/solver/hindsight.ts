/** Judges a round's guesses: was there a forced win, and did the guess keep it? */
import type { Turn } from "../round.ts";
import { Analysis } from "./analysis.ts";
import type { Budget, Winnable } from "./search.ts";

/** What the search makes of one guess. */
export interface Judgement {
  readonly guess: string;
  /** Whether the player had a forced win before it. */
  readonly winnable: Winnable;
  /** If it threw that win away, a letter that kept it. */
  readonly better: string | null;
  /** False if the budget ran out on either question. */
  readonly settled: boolean;
}

/** The steps for a whole round. */
const STEPS = 180_000_000;
/** How much of what is left one turn may take, so that a hard one does not starve the rest. */
const TURN_SHARE = 0.7;

/** One judgement for each turn. */
export function judgeGuesses(turns: readonly Turn[]): Judgement[] {
  let steps = STEPS;
  let next: Analysis | undefined;
  // From the end, where positions are small. Each is the kept family of the turn before it.
  const backwards = turns.toReversed().map((turn) => {
    const allowance = steps * TURN_SHARE;
    const budget = { steps: allowance };
    const before = new Analysis(turn.before.candidates, turn.before.pattern);
    // A set forces no fewer misses than any of its subsets.
    before.atLeast = next?.atLeast ?? 0;
    const winnable = before.canWin(turn.missesBefore - 1, budget);
    const kept = winnable ? keepsWin(turn, next, budget) : winnable;
    next = before;
    steps -= allowance - budget.steps;
    const better = winnable && kept === false ? before.letter() : null;
    return { guess: turn.guess, winnable, better, settled: kept !== null };
  });
  return backwards.reverse();
}

/** Whether the player still wins whichever family the host keeps. */
function keepsWin(turn: Turn, next: Analysis | undefined, budget: Budget): Winnable {
  let answer: Winnable = true;
  for (const family of turn.families.toSorted((a, b) => a.size - b.size)) {
    const analysis = (family === turn.kept && next) || new Analysis(family.words, family.pattern);
    const wins = analysis.canWin(turn.missesBefore - (family.revealed === 0 ? 2 : 1), budget);
    if (wins === false) return false;
    if (wins === null) answer = null;
  }
  return answer;
}
