/** Hangman players for the benchmarks. All of them know the word list. */

import { at } from "../src/core/lists.ts";
import { pick, type Random } from "../src/core/random.ts";
import { lettersOf } from "../src/core/text/letters.ts";
import { hint } from "../src/hangman/rules/advice.ts";
import type { Position } from "../src/hangman/rules/position.ts";

/** Chooses a letter. */
export type Guesser = (position: Position, random: Random) => string;

/** Guesses the letter that is in the most candidates. */
export const frequency: Guesser = (position) => at(byFrequency(position), 0);

/** Guesses any of the four letters that are in the most candidates. */
export const noisy: Guesser = (position, random) => pick(byFrequency(position).slice(0, 4), random);

/** Guesses any letter that could be right. */
export const reckless: Guesser = (position, random) => pick(byFrequency(position), random);

// Rounds share their openings, which are the dearest hints.
const hints = new Map<string, string>();

/** Follows the hints. */
export const solver: Guesser = (position) => {
  const key = `${position.pattern} ${position.wrong.toSorted()}`;
  const letter = hints.get(key) ?? hint(position).letter ?? "";
  hints.set(key, letter);
  return letter;
};

function byFrequency({ pattern, candidates }: Position): string[] {
  const counts = new Map<string, number>();
  for (const word of candidates) {
    for (const letter of new Set(lettersOf(word)))
      counts.set(letter, (counts.get(letter) ?? 0) + 1);
  }
  for (const shown of lettersOf(pattern)) counts.delete(shown);
  return [...counts].sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1)).map(([letter]) => letter);
}
