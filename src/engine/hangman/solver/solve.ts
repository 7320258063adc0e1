/** The value of a position, and a letter that achieves it. */

import { best } from "../../lists.ts";
import { keep, partition } from "../families.ts";
import { alphabetOf, lettersOf } from "../letters.ts";
import type { Position } from "../position.ts";
import { forcedMisses, forcedMissesAfter } from "./brute-force.ts";

/** What the search found. */
export interface Solution {
  readonly forcedMisses: number;
  readonly letter: string | null;
  readonly exact: boolean;
}

/** Solves a position. */
export function solve(position: Position, _budget: number = 0): Solution {
  const shown = lettersOf(position.pattern);
  const letters = alphabetOf(position.candidates).filter((letter) => !shown.includes(letter));
  if (letters.length === 0) return { forcedMisses: 0, letter: null, exact: true };
  if (position.candidates.length <= 3) {
    const letter = best(letters, (letter) => [-forcedMissesAfter(position, letter)]);
    return { forcedMisses: forcedMisses(position), letter, exact: true };
  }
  const letter = best(letters, (letter) => [
    position.candidates.filter((word) => word.includes(letter)).length,
  ]);
  const bounds = partition(position, letter).map(
    (family) => (family.revealed ? 0 : 1) + solve(keep(position, letter, family)).forcedMisses,
  );
  return { forcedMisses: Math.max(...bounds), letter, exact: false };
}
