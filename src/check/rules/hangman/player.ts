/** The rounds that the check plays, and how it guesses in them. */

import { best, evenlySpaced } from "../../../core/lists.ts";
import { alphabetOf, lettersOf } from "../../../core/text/letters.ts";
import type { Position } from "../../../hangman/rules/position.ts";
import type { Dictionary } from "./dictionary.ts";

/** A round to play. */
export interface Plan {
  readonly length: number;
  readonly misses: number;
  /**
   * `waste` guesses the rarest letters. The others narrow the words to one, and then `win` spells
   * it, `scrape` spells it with one miss left, and `corner` misses until the round is lost.
   */
  readonly goal: "waste" | "win" | "scrape" | "corner";
  /** A word to spell for as long as the answers allow it. */
  readonly word?: string;
  /** The guesses to begin with. */
  readonly guesses?: readonly string[];
}

/** Rarest first, so that a guess at a word outside the list is likely to miss. */
const ENGLISH = [..."qjzxwkvfybhgmpudclotnraise"];

/** Letters are counted in a sample of this many words. */
const WORDS_COUNTED = 500;

/** The rounds to play in each run of the program. A second round has a length seen to work. */
export function plansFor({ lengths }: Dictionary): Plan[][] {
  const near = (wanted: number) => best(lengths, (length) => [-Math.abs(length - wanted), length]);
  const [short, medium, long] = [near(4), near(6), near(9)];
  return [
    [{ length: short, misses: 6, goal: "corner" }],
    [
      { length: long, misses: 25, goal: "win" },
      { length: short, misses: 8, goal: "corner" },
    ],
    [
      { length: medium, misses: 1, goal: "waste" },
      { length: long, misses: 10, goal: "scrape" },
    ],
    [{ length: near(5), misses: 25, goal: "win" }],
    [{ length: near(7), misses: 4, goal: "waste" }],
    [{ length: near(8), misses: 14, goal: "corner" }],
  ];
}

/** The next letter to guess, if any is left. */
export function nextGuess(
  plan: Plan,
  { pattern, wrong, candidates }: Position,
  missesLeft: number | undefined,
  dictionary: Dictionary,
): string | undefined {
  const isNew = (letter: string) => !pattern.includes(letter) && !wrong.includes(letter);
  const scripted = plan.guesses?.find(isNew);
  if (scripted) return scripted;
  if (plan.word && candidates.includes(plan.word)) return lettersOf(plan.word).find(isNew);
  const words = evenlySpaced(candidates, WORDS_COUNTED).filter((word) => dictionary.isWord(word));
  const counts = new Map<string, number>();
  for (const word of words)
    for (const letter of new Set(lettersOf(word)))
      counts.set(letter, (counts.get(letter) ?? 0) + 1);
  const sample = dictionary.entries(plan.length).slice(0, 50).filter(dictionary.isWord);
  const alphabet = alphabetOf(sample);
  const isEnglish = alphabet.some((letter) => ENGLISH.includes(letter));
  const letters = [...new Set([...(isEnglish ? ENGLISH : alphabet), ...counts.keys()])].filter(
    isNew,
  );
  if (letters.length === 0) return undefined;
  const wantsMiss =
    plan.goal === "waste" ||
    (words.length === 1 &&
      (plan.goal === "corner" || (plan.goal === "scrape" && (missesLeft ?? 1) > 1)));
  return best(letters, (letter) => {
    const count = counts.get(letter) ?? 0;
    // A letter of every word might finish the word before it is cornered.
    const isPremature = plan.goal === "corner" && count === words.length;
    return wantsMiss ? [-count] : [Number(count > 0), Number(!isPremature), count];
  });
}
