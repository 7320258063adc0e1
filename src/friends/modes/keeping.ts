/** The keeper's side of a sealed round of Hangman: a board that works out each true answer. */
import { accept, type Result, unwrap } from "../../core/errors.ts";
import { isWholeWord } from "../../core/text/letters.ts";
import { describePlaces } from "../../hangman/rules/bluff-story.ts";
import { placesOf } from "../../merkle/rules/seal.ts";
import { noteGuess, type Pad, readPadGuess, viewPad } from "../rules/pad.ts";
import type { KeptRecord } from "../rules/records.ts";

/** The board as the guesser should have it, and what to tell them. */
export interface KeeperView extends ReturnType<typeof viewPad> {
  /** The true answer to the last guess, such as "T is at places 2 and 3." */
  readonly answer?: string;
}

/** The board after the friend's guesses, or why one of them cannot be taken. */
export function viewKeeper(
  { seal, opening: { secret } }: Pick<KeptRecord, "seal" | "opening">,
  guesses: readonly string[],
): Result<KeeperView> {
  let pad: Pad = { seal, notes: [] };
  let answer: string | undefined;
  for (const typed of guesses) {
    const read = readPadGuess(pad, typed);
    if (!read.ok) return read;
    const guess = read.value;
    const isWord = isWholeWord(guess);
    const places = guess === secret ? [0] : placesOf(guess, secret);
    pad = unwrap(noteGuess(pad, guess, places));
    if (isWord) answer = `${places.length > 0 ? "Yes, it is" : "No, it is not"} “${guess}”.`;
    else if (places.length === 0) answer = `There is no ${guess.toUpperCase()}.`;
    else answer = `${guess.toUpperCase()} is ${describePlaces(places)}.`;
  }
  return accept({ ...viewPad(pad), answer });
}
