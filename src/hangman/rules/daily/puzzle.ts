/** The daily puzzle: a position with exactly enough misses for a forced win. */

import { InputError } from "../../../core/errors.ts";
import { dayOf } from "../../../core/text/dates.ts";
import { quoted } from "../../../core/text/phrases.ts";
import type { HangmanEntry } from "../entry.ts";
import { guessesIn } from "../entry.ts";
import type { Board } from "../position.ts";
import type { Settings } from "../round.ts";
import type { WordList } from "../word-list.ts";
import { problemNumbered } from "./calendar.ts";
import { everyday } from "./everyday.ts";
import { FIRST_DATE } from "./wording.ts";

/** One day's puzzle. */
export interface Puzzle {
  /** As YYYY-MM-DD. */
  readonly date: string;
  /** 1 on the first day of 2026. A stored round of an earlier day has none. */
  readonly number: number | null;
  readonly board: Board;
  readonly length: number;
  /** One more than the board's forced misses. */
  readonly misses: number;
}

/** The puzzle of a date. Throws an `InputError` if there is no such day. */
export function dailyPuzzle(date: string): Puzzle {
  if (Number.isNaN(dayOf(date)))
    throw new InputError(
      `${quoted(date)} is not a date. Write it as YYYY-MM-DD, such as 2026-01-31.`,
    );
  const number = dayOf(date) - dayOf(FIRST_DATE) + 1;
  if (number < 1)
    throw new InputError(`${date} has no puzzle. The first is that of ${FIRST_DATE}.`);
  const { board, forcedMisses } = problemNumbered(number);
  const { length } = board.pattern;
  return { date, number, board, length, misses: forcedMisses + 1 };
}

/** The round of a puzzle: the same for everyone who makes the same guesses. */
export function dailySettings(list: WordList, { date, board, length, misses }: Puzzle): Settings {
  return { list, length, misses, board, seed: `daily/${date}`, host: everyday, namesCommon: true };
}

/** A finished round's result, to pass on. It shows hits and misses by shape, and no letter. */
export function shareText(
  puzzle: Puzzle,
  round: Pick<HangmanEntry, "board" | "turns" | "won" | "hinted">,
): string {
  const name = puzzle.number === null ? puzzle.date : `#${puzzle.number}`;
  const outcome = `${round.won ? "solved" : "not solved"}${round.hinted ? " with a hint" : ""}`;
  const hits = guessesIn(round).map(({ hit }) => hit);
  const misses = `${hits.filter((hit) => !hit).length}/${puzzle.misses} misses`;
  const trail = hits.map((hit) => (hit ? "✅" : "❌")).join("");
  return `Fibber Hangman ${name}: ${outcome}, ${misses}\n${trail}`.trimEnd();
}
