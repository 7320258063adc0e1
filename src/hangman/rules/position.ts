/** A position: what both sides know, and the words that still fit it. */
import { accept, InputError, type Result, reject } from "../../core/errors.ts";
import { BLANK, isWord, lettersOf, normalise, spell } from "../../core/text/letters.ts";
import { quoted } from "../../core/text/phrases.ts";

/** What is on the board. */
export interface Board {
  /** The word so far, such as `_oo_`. */
  readonly pattern: string;
  /** The letters and whole words that missed, in order. */
  readonly wrong: readonly string[];
}

/** A board with its candidates. */
export interface Position extends Board {
  /** Every word of the list that agrees with the board. */
  readonly candidates: readonly string[];
}

/** The board before any guess. */
export function emptyBoard(length: number): Board {
  return { pattern: BLANK.repeat(length), wrong: [] };
}

/** Whether a word could be the one behind a board. */
export function fits(word: string, { pattern, wrong }: Board): boolean {
  const letters = lettersOf(word);
  const shown = lettersOf(pattern);
  return (
    letters.length === shown.length &&
    !wrong.includes(word) &&
    letters.every(
      (letter, i) =>
        !wrong.includes(letter) &&
        (shown[i] === BLANK ? !shown.includes(letter) : shown[i] === letter),
    )
  );
}

/** Finds a board's candidates among some words. Throws if there is none. */
export function positionOf(words: readonly string[], { pattern, wrong }: Board): Position {
  const untouched =
    wrong.length === 0 &&
    /^_+$/.test(pattern) &&
    words.every((word) => word.length === pattern.length);
  const candidates = untouched ? words : words.filter((word) => fits(word, { pattern, wrong }));
  if (candidates.length === 0) {
    const without = wrong.length > 0 ? ` without ${wrong.join(", ")}` : "";
    throw new InputError(`No word in the list fits ${pattern}${without}.`);
  }
  return { pattern, wrong, candidates };
}

/** Why a guess was not taken. */
export type GuessProblem = "not-letters" | "wrong-length" | "repeated" | "ruled-out" | "over";

/** Checks a typed letter or whole word against a board, and normalises it. */
export function readGuess(board: Board, typed: string): Result<string, GuessProblem> {
  const text = normalise(typed.trim());
  const shown = lettersOf(board.pattern);
  const usage =
    shown.length > 1 ? `Type one letter, or a word of ${shown.length}.` : "Type one letter.";
  if (!isWord(text)) {
    return reject(
      "not-letters",
      text ? `${quoted(typed.trim())} is not a letter. ${usage}` : usage,
    );
  }
  const letters = lettersOf(text);
  if (letters.length !== 1 && letters.length !== shown.length) {
    return reject("wrong-length", `${quoted(text)} has ${letters.length} letters. ${usage}`);
  }
  const guess = spell(letters);
  if (shown.includes(guess) || board.wrong.includes(guess)) {
    return reject("repeated", `You have already tried ${quoted(guess)}.`);
  }
  if (letters.length > 1 && !fits(guess, board))
    return reject("ruled-out", `The board already rules out ${quoted(guess)}.`);
  return accept(guess);
}
