/** The fast way to find families: a letter's places as bits, and one pattern built for each family. */
import { at } from "../../core/lists.ts";
import { lettersOf, reveal } from "../../core/text/letters.ts";
import type { Position } from "./position.ts";

const MASK_BITS = 30;

/** The same as `groupByPattern`, or nothing where letters are not single characters that fit a mask. */
export function groupByMask(
  { pattern, candidates }: Position,
  guess: string,
): Map<string, string[]> | undefined {
  const shown = lettersOf(pattern);
  if (guess.length > 1 || guess === "σ" || shown.length > MASK_BITS) return undefined;
  const byMask = new Map<number, string[]>();
  for (let i = 0; i < candidates.length; i++) {
    const word = candidates[i] as string;
    if (word.length !== shown.length) return undefined;
    let mask = 0;
    for (let place = word.indexOf(guess); place >= 0; place = word.indexOf(guess, place + 1))
      mask |= 1 << place;
    const family = byMask.get(mask);
    if (family) family.push(word);
    else byMask.set(mask, [word]);
  }
  return new Map([...byMask.values()].map((words) => [reveal(shown, at(words, 0), guess), words]));
}
