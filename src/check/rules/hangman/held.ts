/** What the rounds show of the words that a program holds. It may have read only part of its list. */
import type { Family } from "../../../hangman/rules/families.ts";
import type { Dictionary } from "./dictionary.ts";
import { type RoundLog, wordOf } from "./round-log.ts";

/** The words that rounds of a length ended on, in order. */
export function wordsSeen(rounds: readonly RoundLog[], length: number): string[] {
  return rounds.flatMap((round) => (round.setup?.length === length && wordOf(round)) || []);
}

const placesIn = new WeakMap<Family, number[]>();

/**
 * A family's size for a program that has read the list only as far as the place `reach`. It is counted
 * as written, since a capital misses where a small letter would not, and would look like a dodge.
 */
export function sizeWithin(
  family: Family,
  reach: number,
  { isAsWritten, placeOf }: Dictionary,
): number {
  const places = placesIn.get(family) ?? family.words.filter(isAsWritten).map(placeOf);
  placesIn.set(family, places);
  // A family keeps the list's order.
  return places.findLastIndex((place) => place <= reach) + 1;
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
