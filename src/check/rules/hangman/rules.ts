/** The rules that a host must keep. Each gives the reason why an answer breaks it, if it does. */

import { BLANK, lettersOf } from "../../../core/text/letters.ts";
import { count, grouped, quoted, series } from "../../../core/text/phrases.ts";
import type { Family } from "../../../hangman/rules/families.ts";
import type { Position } from "../../../hangman/rules/position.ts";

const SAMPLES = 3;

/** Why one board cannot follow another after a guess, whatever the words are. */
export function whyNotNext(before: string, after: string, guess: string): string | undefined {
  const [old, cells] = [lettersOf(before), lettersOf(after)];
  const place = cells.findIndex(
    (cell, i) => cell !== old[i] && (old[i] !== BLANK || cell !== guess),
  );
  if (place < 0) return undefined;
  return old[place] === BLANK
    ? `letter ${place + 1} is now "${cells[place]}", which is not this guess`
    : `the "${old[place]}" that was letter ${place + 1} has gone`;
}

/** Why no word of the list gives an answer: the families that there were. */
export function whyNoFamily({ candidates }: Position, families: readonly Family[]): string {
  const largest = families.toSorted((a, b) => b.size - a.size).slice(0, SAMPLES);
  const choices = largest.map(({ pattern, words }) => `${pattern} (${words[0]})`);
  const rest = families.length - largest.length;
  if (rest > 0) choices.push(count(rest, "other pattern"));
  const words =
    candidates.length === 1 ? "The one word" : `The ${grouped(candidates.length)} words`;
  return `${words} that fitted the earlier answers can only show ${series(choices, "or")}`;
}

/** Why a word does not fit the answers of a round. */
export function whyNotWord(word: string, { pattern, wrong }: Position): string | undefined {
  const [letters, cells] = [lettersOf(word), lettersOf(pattern)];
  if (letters.length !== cells.length)
    return `has ${count(letters.length, "letter")}, not ${cells.length}`;
  const denied = wrong.find((letter) => letters.includes(letter));
  if (denied) return `has ${quoted(denied)}, which was called a miss`;
  const place = letters.findIndex((letter, i) =>
    cells[i] === BLANK ? cells.includes(letter) : cells[i] !== letter,
  );
  if (place < 0) return undefined;
  return `has "${letters[place]}" as letter ${place + 1}, which the board ${pattern} does not show`;
}
