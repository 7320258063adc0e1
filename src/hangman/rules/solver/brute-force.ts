/** Perfect play, straight from its definition. The real search is tested against this. */

import { alphabetOf, lettersOf } from "../../../core/text/letters.ts";
import { keep, partition } from "../families.ts";
import type { Position } from "../position.ts";

/** The misses that a perfect player suffers against a perfect host. For a few words only. */
export function forcedMisses(position: Position): number {
  if (position.candidates.length === 1) return 0;
  const shown = lettersOf(position.pattern);
  const letters = alphabetOf(position.candidates).filter((letter) => !shown.includes(letter));
  return Math.min(...letters.map((letter) => forcedMissesAfter(position, letter)));
}

/** The same, for a player who begins with `guess`: the host keeps the worst family. */
export function forcedMissesAfter(position: Position, guess: string): number {
  const outcomes = partition(position, guess).map(
    (family) => (family.revealed === 0 ? 1 : 0) + forcedMisses(keep(position, guess, family)),
  );
  return Math.max(...outcomes);
}
