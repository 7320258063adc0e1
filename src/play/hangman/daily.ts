/** The daily puzzle: one position for everyone, and one result for each day. */
import * as v from "valibot";
import { InputError } from "../../engine/errors.ts";
import { dailyPuzzle, dailySettings, type Puzzle, shareText } from "../../engine/hangman/daily.ts";
import { replay } from "../../engine/hangman/round.ts";
import type { HangmanEntry } from "../../engine/history/entries.ts";
import { flag, whole } from "../checks.ts";
import type { Mode } from "../mode.ts";
import type { Resources } from "../resources.ts";
import {
  type Guessing,
  type HangmanMove,
  type HangmanView,
  hangmanEntries,
  hangmanMove,
  type Progress,
  playHangman,
  progress,
  viewHangman,
} from "./guessing.ts";
import { keysFor } from "./keys.ts";
import { ENGLISH, listIn } from "./lists.ts";

/** How a daily puzzle is set up. */
export interface DailySetup {
  /** As YYYY-MM-DD. The resources' `today` unless given. */
  readonly date?: string;
  /** Allows `undo` before the round is over, which gives up the day's result. */
  readonly undo?: boolean;
}

/** What the player sees of a daily puzzle. */
export interface DailyView extends HangmanView {
  readonly daily: {
    readonly date: string;
    /** 1 on the first day of 2026. Earlier days have none. */
    readonly number: number | null;
    /** The day's result as text to pass on, once there is one. Practice does not change it. */
    readonly result?: string;
  };
}

interface Saved extends Progress {
  readonly setup: { readonly puzzle: Puzzle; readonly undo?: boolean };
  /** The result that was earned before this practice. */
  readonly result?: string;
}

/** The daily puzzle. Only the first round that is finished counts; later ones are practice. */
export const daily: Mode<DailySetup, Saved, Guessing<Saved>, HangmanMove, DailyView> = {
  name: "daily",
  schemas: {
    setup: v.strictObject({ date: v.optional(v.string()), undo: flag }),
    saved: v.object({
      ...progress,
      setup: v.object({
        puzzle: v.object({
          date: v.string(),
          number: v.nullable(whole),
          board: v.object({ pattern: v.string(), wrong: v.array(v.string()) }),
          length: whole,
          misses: whole,
        }),
        undo: flag,
      }),
      result: v.optional(v.string()),
    }),
    move: hangmanMove,
  },
  begin({ date, undo }, resources) {
    const { today } = resources;
    const day = date ?? today;
    if (day === undefined) throw new InputError('The daily puzzle needs a "date", as YYYY-MM-DD.');
    const puzzle = dailyPuzzle(listIn(resources, ENGLISH), day);
    if (today !== undefined && day > today)
      throw new InputError(`${day} has not come yet. Today is ${today}.`);
    const first = firstFinished(resources, day);
    const result = first && resultOf(puzzle, first);
    return {
      setup: { puzzle, undo },
      seed: `daily/${day}`,
      answers: [],
      practice: !!first,
      result,
    };
  },
  restore(saved, resources) {
    const { puzzle, undo } = saved.setup;
    const list = listIn(resources, ENGLISH);
    const settings = { ...dailySettings(list, puzzle), isCommon: resources.isCommon };
    return {
      saved,
      round: replay(settings, saved.answers),
      keys: keysFor(list, puzzle.length),
      extras: ["hint", ...(undo ? (["undo"] as const) : []), "review", "retry"],
    };
  },
  // The result is noted before each move, as a retry takes the ending away.
  play: (state, move) =>
    playHangman({ ...state, saved: { ...state.saved, result: resultSoFar(state) } }, move),
  view(state) {
    const { date, number } = state.saved.setup.puzzle;
    return { ...viewHangman(state), daily: { date, number, result: resultSoFar(state) } };
  },
  entries: entriesOf,
  save: ({ saved }) => saved,
};

function entriesOf(state: Guessing<Saved>): HangmanEntry[] {
  const { date } = state.saved.setup.puzzle;
  return hangmanEntries(state, { mode: "daily", host: "perfect", list: ENGLISH, date });
}

function firstFinished({ history = [] }: Resources, date: string): HangmanEntry | undefined {
  return history.filter((entry) => entry.kind === "hangman").find((entry) => entry.date === date);
}

function resultSoFar(state: Guessing<Saved>): string | undefined {
  const [entry] = entriesOf(state);
  return state.saved.result ?? (entry && resultOf(state.saved.setup.puzzle, entry));
}

function resultOf(puzzle: Puzzle, entry: HangmanEntry): string | undefined {
  return entry.practice ? undefined : shareText(puzzle, entry);
}
