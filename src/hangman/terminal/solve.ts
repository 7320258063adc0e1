/** `fibber hangman solve`. */
import { InputError, unwrap } from "../../core/errors.ts";
import { wholeFlag } from "../../core/terminal/flags.ts";
import { report } from "../../core/terminal/output.ts";
import { BLANK, isWord, lettersOf, normalise, spell } from "../../core/text/letters.ts";
import { count, quoted } from "../../core/text/phrases.ts";
import { type Board, emptyBoard, positionOf } from "../rules/position.ts";
import { readLength } from "../rules/settings.ts";
import { solve } from "../rules/solver/solve.ts";
import type { WordList } from "../rules/word-list.ts";
import { openWords } from "./command.ts";
import type { HangmanOptions } from "./session.ts";

/** The flags of `fibber hangman solve`. */
export interface SolveOptions extends HangmanOptions {
  readonly pattern?: string;
  readonly wrong?: string;
  readonly budget?: string;
}

/** Prints the forced misses and a best letter. */
export function solveCommand(options: SolveOptions): void {
  const stray = (["host", "misses", "daily", "bluff", "review"] as const).find(
    (flag) => flag in options,
  );
  if (stray) throw new InputError(`--${stray} is for playing, and means nothing to solve.`);
  const budget = options.budget === undefined ? undefined : wholeFlag("--budget", options.budget);
  const list = openWords(options.words);
  const board = boardOf(options, list);
  const position = positionOf(list.words(lettersOf(board.pattern).length), board);
  const { forcedMisses, letter, exact } = solve(position, budget);
  const candidates = position.candidates.length;
  const lines = [
    `${board.pattern}: ${count(candidates, "candidate")}.`,
    `Forced misses: ${exact ? forcedMisses : `at most ${forcedMisses} (not exact: the search ran out of steps)`}.`,
    letter === null
      ? "The word is complete."
      : `Best letter: ${letter}. It wins with ${count(forcedMisses + 1, "miss", "misses")} allowed.`,
  ];
  report(options.json, { forcedMisses, letter, exact, candidates }, lines.join("\n"));
}

function boardOf({ length, pattern, wrong = "" }: SolveOptions, list: WordList): Board {
  const missed = lettersOf(normalise(wrong).replace(/[\s,]/g, ""));
  if (!missed.every(isWord))
    throw new InputError(`--wrong: ${quoted(wrong)} holds more than letters.`);
  const letters = length === undefined ? undefined : unwrap(readLength(list, length), "--length");
  if (pattern === undefined) {
    if (letters === undefined)
      throw new InputError(
        "Give --length or --pattern, as in: fibber hangman solve --pattern _oo_",
      );
    return { ...emptyBoard(letters), wrong: missed };
  }
  const shown = lettersOf(normalise(pattern).replace(/\s/g, "").replace(/[.?]/g, BLANK));
  if (shown.length === 0 || !shown.every((letter) => letter === BLANK || isWord(letter))) {
    throw new InputError(
      `--pattern: ${quoted(pattern)} is not a pattern. Use letters and _, as in _oo_.`,
    );
  }
  if (letters !== undefined && letters !== shown.length) {
    throw new InputError(
      `--pattern has ${count(shown.length, "place")}, and --length is ${letters}. Give only one.`,
    );
  }
  return { pattern: spell(shown), wrong: missed };
}
