/** What the rounds show of the words that a program holds. It may have read only part of its list. */
import type { Family } from "../../../hangman/rules/families.ts";
import type { Dictionary } from "./dictionary.ts";
import { type RoundLog, wordOf } from "./round-log.ts";

/** The words that rounds of a length ended on, in order. */
export function wordsSeen(rounds: readonly RoundLog[], length: number): string[] {
  return rounds.flatMap((round) => (round.setup?.length === length && wordOf(round)) || []);
}

/** A family's size for a program that has read the list only as far as the place `reach`. */
export function sizeWithin({ words }: Family, reach: number, dictionary: Dictionary): number {
  // A family keeps the list's order, so a binary search finds where it passes that place.
  let [low, high] = [0, words.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const word = words[middle] ?? "";
    if (dictionary.isWord(word) && dictionary.placeOf(word) <= reach) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Whether words come back far more often than they would from the whole list. */
export function holdsFewWords(rounds: readonly RoundLog[], dictionary: Dictionary): boolean {
  return dictionary.lengths.some((length) => {
    // A generator that is seeded from the clock gives one word until the second is over.
    const draws = wordsSeen(rounds, length).filter((word, i, all) => word !== all[i - 1]);
    if (draws.length === 0) return false;
    const { length: size } = dictionary.entries(length);
    return new Set(draws).size < 0.6 * size * (1 - (1 - 1 / size) ** draws.length);
  });
}
