/** The daily puzzle: one position for everyone, and one result for each day. */

import * as v from "valibot";
import { InputError } from "../../core/errors.ts";
import { inForce } from "../../core/history/entries.ts";
import { flag, whole } from "../../core/modes/checks.ts";
import type { Mode } from "../../core/modes/mode.ts";
import type { Infer } from "../../core/schemas.ts";
import { dayOf } from "../../core/text/dates.ts";
import { DAILY_ROUNDS, dayIn, firstOfEachDay, streaksOf } from "../rules/daily/days.ts";
import { dailyPuzzle, dailySettings, type Puzzle, shareText } from "../rules/daily/puzzle.ts";
import type { HangmanEntry } from "../rules/entry.ts";
import { hangmanEntry } from "../rules/entry.ts";
import { replay } from "../rules/round.ts";
import type { HangmanResources } from "./game.ts";
import { HANGMAN_GAME } from "./game.ts";
import {
  endingOf,
  type Guessing,
  type HangmanMove,
  type HangmanView,
  hangmanEntries,
  hangmanMove,
  playHangman,
  progress,
  viewHangman,
} from "./guessing.ts";
import { keysFor } from "./keys.ts";
import { ENGLISH, listIn } from "./lists.ts";

const setupSchema = v.strictObject({
  /** As YYYY-MM-DD. The resources' `today` unless given. */
  date: v.optional(v.string()),
});

/** How a daily puzzle is set up. */
export type DailySetup = Infer<typeof setupSchema>;

/** What the player sees of a daily puzzle. */
export interface DailyView extends HangmanView {
  readonly daily: {
    readonly date: string;
    /** 1 on the first day of 2026. A stored round of an earlier day has none. */
    readonly number: number | null;
    /** A round of this puzzle has been finished, so whatever follows is practice. */
    readonly done: boolean;
    /** The day's result as text to pass on, once there is one. Practice does not change it. */
    readonly result?: string;
  };
}

const savedSchema = v.object({
  ...progress,
  setup: v.object({
    puzzle: v.object({
      date: v.string(),
      number: v.nullable(whole),
      board: v.object({ pattern: v.string(), wrong: v.array(v.string()) }),
      length: whole,
      misses: whole,
    }),
    /** The host names a common word if it can. A round that was stored without this named any. */
    namesCommon: flag,
  }),
  /** The result that was earned before this practice. */
  result: v.optional(v.string()),
  /** The player's own date when the round began. */
  begunOn: v.optional(v.string()),
  /** The same at the latest move, which stays once the round is over. */
  finishedOn: v.optional(v.string()),
});

type Saved = Infer<typeof savedSchema>;

type State = Guessing<Saved> & {
  readonly today?: string;
  /** The round of this puzzle that history has first. */
  readonly first?: HangmanEntry;
};

/**
 * The daily puzzle. Only the first round that is finished counts; later ones are practice. Resume a
 * round with the history and date of the moment, and it learns of a finish elsewhere, or of midnight.
 */
export const daily: Mode<DailySetup, Saved, State, HangmanMove, DailyView, HangmanResources> = {
  name: "daily",
  title: "Daily puzzle",
  game: HANGMAN_GAME,
  command: "hangman --daily",
  reads: DAILY_ROUNDS,
  counting: {
    onceFor: (round) => dayIn(round)?.date,
    streaksOf: (rounds, today) => streaksOf(firstOfEachDay(rounds.map(dayIn)), today),
  },
  schemas: { setup: setupSchema, saved: savedSchema, move: hangmanMove },
  begin({ date }, resources) {
    const { today } = resources;
    const day = date ?? today;
    if (day === undefined) throw new InputError('The daily puzzle needs a "date", as YYYY-MM-DD.');
    const puzzle = dailyPuzzle(day);
    // It is tomorrow already for a friend further east, and a traveller may have been there.
    if (today !== undefined && dayOf(day) > dayOf(today) + 1 && !firstFinished(resources, day))
      throw new InputError(`${day} has not come yet. Today is ${today}.`);
    return {
      setup: { puzzle, namesCommon: true },
      seed: `daily/${day}`,
      answers: [],
      begunOn: today,
    };
  },
  restore(saved, resources) {
    const { puzzle, namesCommon = false } = saved.setup;
    const list = listIn(resources, ENGLISH);
    const settings = { ...dailySettings(list, puzzle), namesCommon, isCommon: resources.isCommon };
    const state: State = {
      saved,
      today: resources.today,
      first: firstFinished(resources, puzzle.date),
      list: ENGLISH,
      round: replay(settings, saved.answers),
      keys: keysFor(list, puzzle.length),
      extras: ["hint", "review", "retry"],
    };
    return state.first && !endingOf(state) ? noting(state, { practice: true }) : state;
  },
  play(state, move) {
    // The result is noted before each move, as a retry takes the ending away.
    const noted = noting(state, { result: resultSoFar(state) });
    return playHangman(endingOf(state) ? noted : noting(noted, { finishedOn: state.today }), move);
  },
  view(state) {
    const { date, number } = state.saved.setup.puzzle;
    const result = resultSoFar(state);
    const done = Boolean(result ?? state.first ?? endingOf(state));
    return { ...viewHangman(state), daily: { date, number, done, result } };
  },
  entries: entriesOf,
  save: ({ saved }) => saved,
};

function noting(state: State, notes: Partial<Saved>): State {
  return { ...state, saved: { ...state.saved, ...notes } };
}

function entriesOf(state: State): HangmanEntry[] {
  const { setup, begunOn, finishedOn } = state.saved;
  const days = {
    date: setup.puzzle.date,
    ...(begunOn && { begunOn }),
    ...(finishedOn && { finishedOn }),
  };
  return hangmanEntries(state, { mode: "daily", host: "perfect", list: ENGLISH, ...days });
}

function firstFinished({ history = [] }: HangmanResources, date: string): HangmanEntry | undefined {
  return inForce(history, hangmanEntry).find((entry) => entry.date === date);
}

function resultSoFar(state: State): string | undefined {
  const { setup, result } = state.saved;
  if (state.first) return resultOf(setup.puzzle, state.first);
  const [entry] = entriesOf(state);
  return result ?? (entry && resultOf(setup.puzzle, entry));
}

function resultOf(puzzle: Puzzle, entry: HangmanEntry): string | undefined {
  return entry.practice ? undefined : shareText(puzzle, entry);
}
