/** The guesser's score pad: the seal, and every answer that the keeper gave. */

import { accept, type Result, reject } from "../../core/errors.ts";
import { BLANK, blanksIn, isWholeWord, lettersOf, spell } from "../../core/text/letters.ts";
import { count, quoted } from "../../core/text/phrases.ts";
import { type Board, emptyBoard, readGuess } from "../../hangman/rules/position.ts";
import type { Seal } from "../../merkle/rules/seal.ts";
import { TURNS } from "../../twenty/rules/steps.ts";
import type { PadRecord } from "./records.ts";

/** What the guesser wrote down. For a guess, `places` count from 0, and none is a miss. */
export type Note = PadRecord["notes"][number];

/** A sealed round, on the guesser's side. */
export interface Pad {
  readonly seal: Seal;
  readonly notes: readonly Note[];
  /** When the seal reached this device, and when the last note was taken, in ISO 8601. */
  readonly at?: string;
  readonly notedAt?: string;
  /** The seal's opening reached this device first. */
  readonly late?: boolean;
}

/** The board that the notes add up to. `left` is misses in Hangman, and turns in Twenty Questions. */
export function viewPad({ seal, notes }: Pad): Board & { left: number; over: boolean } {
  if (seal.game === "twenty") {
    const left = TURNS - notes.length;
    return { ...emptyBoard(0), left, over: left <= 0 };
  }
  const shown = lettersOf(emptyBoard(seal.length).pattern);
  const wrong: string[] = [];
  for (const note of notes) {
    if (!("guess" in note)) continue;
    const letters = lettersOf(note.guess);
    for (const place of note.places)
      shown[place] = letters[isWholeWord(note.guess) ? place : 0] ?? BLANK;
    if (note.places.length === 0) wrong.push(note.guess);
  }
  const [pattern, left] = [spell(shown), seal.misses - wrong.length];
  return { pattern, wrong, left, over: left <= 0 || blanksIn(pattern) === 0 };
}

/** Checks a guess before it is put to the keeper. */
export function readPadGuess(pad: Pad, typed: string): Result<string> {
  const view = viewPad(pad);
  if (view.over) return reject("over", "The round is over.");
  const guess = readGuess(view, typed);
  if (!guess.ok || lettersOf(guess.value).every((letter) => pad.seal.alphabet.includes(letter)))
    return guess;
  return reject("not-in-alphabet", `${quoted(guess.value)} is outside this round's alphabet.`);
}

/** Notes where the keeper said a letter stands. A whole word is right if any place is given. */
export function noteGuess(pad: Pad, typed: string, places: readonly number[]): Result<Pad> {
  const guess = readPadGuess(pad, typed);
  if (!guess.ok) return guess;
  const shown = lettersOf(viewPad(pad).pattern);
  const isWord = isWholeWord(guess.value);
  const taken = places.find((place) => shown[place] !== BLANK);
  if (!isWord && taken !== undefined) {
    const cause = shown[taken]
      ? "is already filled"
      : `is not among the ${count(shown.length, "place")}`;
    return reject("bad-place", `Place ${taken + 1} ${cause}.`);
  }
  const noted = [...shown.keys()].filter((place) =>
    isWord ? places.length > 0 : places.includes(place),
  );
  return accept({ ...pad, notes: [...pad.notes, { guess: guess.value, places: noted }] });
}

/** Notes a question of Twenty Questions with its answer. */
export function noteAnswer(pad: Pad, question: string, answer: string): Result<Pad> {
  if (viewPad(pad).over) return reject("over", "The round is over.");
  if (question.trim() === "") return reject("empty", "Type the question that you asked.");
  return accept({ ...pad, notes: [...pad.notes, { question: question.trim(), answer }] });
}

/** Takes back the last note, for a slip of the finger. */
export function undoNote(pad: Pad): Pad {
  return { ...pad, notes: pad.notes.slice(0, -1) };
}
