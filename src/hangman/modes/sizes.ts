/** The length and misses of a round, where the player leaves them open. */
import { unwrap } from "../../core/errors.ts";
import { pick, seededRandom } from "../../core/random.ts";
import { suggestMisses } from "../rules/advice.ts";
import { readLength, suggestLength } from "../rules/settings.ts";
import type { WordList } from "../rules/word-list.ts";
import { FEW_WORDS } from "./keys.ts";

/** A length drawn by the seed, and enough misses to beat any host, unless either is given. */
export function settleSizes(
  list: WordList,
  wanted: { readonly seed: string; readonly length?: number; readonly misses?: number },
): { length: number; misses: number } {
  // The greedy host always answers alike, so it is the length that keeps rounds fresh.
  const drawn = wanted.length ?? pick(lengthsToDraw(list), seededRandom(wanted.seed));
  const length = unwrap(readLength(list, String(drawn)));
  return { length, misses: wanted.misses ?? suggestMisses(list, length) };
}

/** In a small list, every word has the same chance. A large one is kindest at 6 to 9 letters. */
function lengthsToDraw(list: WordList): number[] {
  const usual = suggestLength(list);
  const pleasant = list.lengths.filter((length) => length >= 6 && length <= 9);
  return list.words(usual).length < FEW_WORDS
    ? list.lengths.flatMap((length) => list.words(length).map(() => length))
    : [...pleasant, usual];
}
