/** The rounds that the check plays, and how it guesses in them. */

import { best, evenlySpaced } from "../../../core/lists.ts";
import { pick, type Random } from "../../../core/random.ts";
import { alphabetOf, lettersOf } from "../../../core/text/letters.ts";
import { partition } from "../../../hangman/rules/families.ts";
import type { Position } from "../../../hangman/rules/position.ts";
import type { Dictionary } from "./dictionary.ts";

/** A round to play. */
export interface Plan {
  readonly length: number;
  readonly misses: number;
  /**
   * `waste` guesses the rarest letters, and `brink` does so until its last miss. `duel` comes to its
   * last miss with two words left. The others narrow the words to one, and then `win` spells it,
   * `scrape` spells it with one miss left, and `corner` misses until the round is lost.
   */
  readonly goal: "waste" | "brink" | "duel" | "win" | "scrape" | "corner";
  /** A word to spell for as long as the answers allow it. */
  readonly word?: string;
  /** The guesses to begin with. */
  readonly guesses?: readonly string[];
}

/** Rarest first, so that a guess at a word outside the list is likely to miss. */
const ENGLISH = [..."qjzxwkvfybhgmpudclotnraise"];

/** Letters are counted in a sample of this many words. */
const WORDS_COUNTED = 500;

/** A duel looks one guess ahead once there are only this many words. */
const WORDS_FORESEEN = 60;

/** The list's lengths, nearest to `wanted` first. */
export function lengthsNear(wanted: number, { lengths }: Dictionary): number[] {
  return lengths.toSorted((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted) || b - a);
}

/** The next letter to guess, if any is left. */
export function nextGuess(
  plan: Plan,
  position: Position,
  missesLeft: number | undefined,
  { dictionary, random }: { readonly dictionary: Dictionary; readonly random: Random },
): string | undefined {
  const { pattern, wrong, candidates } = position;
  const isNew = (letter: string) => !pattern.includes(letter) && !wrong.includes(letter);
  const scripted = plan.guesses?.find(isNew);
  if (scripted) return scripted;
  if (plan.word && candidates.includes(plan.word)) return lettersOf(plan.word).find(isNew);
  const words = evenlySpaced(candidates, WORDS_COUNTED).filter(dictionary.isWord);
  const counts = new Map<string, number>();
  for (const word of words)
    for (const letter of new Set(lettersOf(word)))
      counts.set(letter, (counts.get(letter) ?? 0) + 1);
  const countOf = (letter: string) => counts.get(letter) ?? 0;
  const sample = dictionary.entries(lettersOf(pattern).length).slice(0, 50);
  const alphabet = alphabetOf(sample.filter(dictionary.isWord));
  // Many a program for an English list takes "é" for two guesses, or for none.
  const isEnglish = alphabet.some((letter) => ENGLISH.includes(letter));
  const letters = (isEnglish ? ENGLISH : [...new Set([...alphabet, ...counts.keys()])]).filter(
    isNew,
  );
  if (letters.length === 0) return undefined;

  const { goal } = plan;
  const canMiss = (missesLeft ?? 1) > 1;
  const splitting = letters.filter(
    (letter) => countOf(letter) > 0 && countOf(letter) < words.length,
  );
  const isTesting = (goal === "duel" || (goal === "brink" && !canMiss)) && splitting.length > 0;
  if (isTesting && words.length === 2) {
    const shared = letters.find((letter) => countOf(letter) === 2);
    const absent = canMiss ? letters.find((letter) => countOf(letter) === 0) : undefined;
    // Either word is tried as often as the other, so no fixed word can do better than a coin.
    const sides = words.map((word) => splitting.filter((letter) => word.includes(letter)));
    return (
      shared ??
      absent ??
      pick(
        sides.filter((side) => side.length > 0),
        random,
      )[0]
    );
  }
  if (isTesting && goal === "duel" && words.length <= WORDS_FORESEEN)
    return best(splitting, (letter) => [
      -wayToTwo({ ...position, candidates: words }, letter, canMiss),
    ]);
  // A program that loses track of its words is likeliest to name the first or the last.
  const ends = (letter: string) => [0, -1].filter((i) => candidates.at(i)?.includes(letter)).length;
  if (isTesting) return best(splitting, (letter) => [countOf(letter) * (1 + ends(letter))]);

  const wantsMiss =
    goal === "waste" ||
    (goal === "brink" && canMiss) ||
    (words.length === 1 && (goal === "corner" || (goal === "scrape" && canMiss)));
  return best(letters, (letter) => {
    const count = countOf(letter);
    // A letter of every word might finish the word before it is cornered.
    const isPremature = goal === "corner" && count === words.length;
    return wantsMiss ? [-count] : [Number(count > 0), Number(!isPremature), count];
  });
}

/** Roughly how far a guess leaves the player from a duel. One word left, or no miss, rules it out. */
function wayToTwo(position: Position, letter: string, canMiss: boolean): number {
  const RULED_OUT = 8;
  return partition(position, letter).reduce(
    (sum, { size, revealed }) =>
      sum + size * (size === 1 || (revealed === 0 && !canMiss) ? RULED_OUT : Math.log2(size / 2)),
    0,
  );
}
