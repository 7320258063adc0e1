/** The daily puzzle: a position with exactly enough misses for a forced win. */
import { InputError } from "../../../core/errors.ts";
import { quoted } from "../../../core/text/phrases.ts";
import type { HangmanEntry } from "../entry.ts";
import { perfect } from "../hosts/perfect.ts";
import type { Board } from "../position.ts";
import type { Settings } from "../round.ts";
import type { WordList } from "../word-list.ts";
import { problemNumbered } from "./calendar.ts";
import { compose } from "./composer.ts";
import { everyday } from "./everyday.ts";

/** One day's puzzle. */
export interface Puzzle {
  /** As YYYY-MM-DD. */
  readonly date: string;
  /** 1 on the first day of 2026. Earlier days can be played, but have no number. */
  readonly number: number | null;
  readonly board: Board;
  readonly length: number;
  /** One more than the board's forced misses. */
  readonly misses: number;
}

const FIRST_DATE = "2026-01-01";
/** From this day on, the host favours common words. */
const EVERYDAY_DATE = "2027-01-01";
const DAY_MS = 86_400_000;

/** The puzzle of a date, from the built-in list. Throws an `InputError` if there is no such day. */
export function dailyPuzzle(list: WordList, date: string): Puzzle {
  const day = dayOf(date);
  const number = day - dayOf(FIRST_DATE) + 1;
  const { board, forcedMisses } = number >= 1 ? problemNumbered(number) : compose(list, day);
  const { length } = board.pattern;
  return { date, number: number >= 1 ? number : null, board, length, misses: forcedMisses + 1 };
}

/** The round of a puzzle: the same for everyone who makes the same guesses. */
export function dailySettings(list: WordList, { date, board, length, misses }: Puzzle): Settings {
  const manner = date < EVERYDAY_DATE ? { host: perfect } : { host: everyday, namesCommon: true };
  return { list, length, misses, board, seed: `daily/${date}`, ...manner };
}

/** A finished round's result, to pass on. It shows hits and misses by shape, and no letter. */
export function shareText(
  puzzle: Puzzle,
  round: Pick<HangmanEntry, "board" | "turns" | "won" | "hinted">,
): string {
  const name = puzzle.number === null ? puzzle.date : `#${puzzle.number}`;
  const outcome = `${round.won ? "solved" : "not solved"}${round.hinted ? " with a hint" : ""}`;
  const hits = round.turns.map(
    ({ pattern }, turn) => pattern !== (round.turns[turn - 1] ?? round.board).pattern,
  );
  const misses = `${hits.filter((hit) => !hit).length}/${puzzle.misses} misses`;
  const trail = hits.map((hit) => (hit ? "✅" : "❌")).join("");
  return `Fibber Hangman ${name}: ${outcome}, ${misses}\n${trail}`.trimEnd();
}

/** Days since the first of 1970. */
function dayOf(date: string): number {
  const time = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) : Number.NaN;
  // Date.parse rolls 30 February over into March.
  if (Number.isNaN(time) || !new Date(time).toISOString().startsWith(date)) {
    throw new InputError(
      `${quoted(date)} is not a date. Write it as YYYY-MM-DD, such as 2026-01-31.`,
    );
  }
  return time / DAY_MS;
}
