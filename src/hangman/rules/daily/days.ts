/** The daily puzzle's record: one result for each day, and the streak that they make. */

import type { Streaks } from "../../../core/history/counting.ts";
import { type Entry, isKind } from "../../../core/history/entries.ts";
import type { Excerpt } from "../../../core/history/log.ts";
import { dayOf, localDate } from "../../../core/text/dates.ts";
import { hangmanEntry } from "../entry.ts";

/** A finished round of a day's puzzle. */
export interface Day {
  /** The puzzle's date, as YYYY-MM-DD. */
  readonly date: string;
  readonly won: boolean;
  readonly hinted: boolean;
  /** It was practice, so the day has no result. */
  readonly practice: boolean;
  /** It was played after its own day, and so has no part in a streak. */
  readonly late: boolean;
}

/** The history that the record is made from. */
export const DAILY_ROUNDS: Excerpt = { kinds: [hangmanEntry], mode: "daily" };

/** A change of time zone can turn the date back by this many days. */
const ZONE_DAYS = 2;

/** What an entry says of a daily puzzle, if it is of one. */
export function dayIn(entry: Entry): Day | undefined {
  if (!isKind(entry, hangmanEntry) || entry.date === undefined) return undefined;
  const {
    date,
    won,
    hinted,
    practice,
    begunOn,
    finishedOn = localDate(new Date(entry.at)),
  } = entry;
  // A round that was begun on its day may run on past midnight.
  const grace = begunOn !== undefined && begunOn <= date ? 1 : 0;
  return { date, won, hinted, practice, late: dayOf(finishedOn) > dayOf(date) + grace };
}

/** The first round that was finished of each puzzle, by its date. `rounds` are oldest first. */
export function firstOfEachDay(rounds: readonly (Day | undefined)[]): Map<string, Day> {
  const days = new Map<string, Day>();
  for (const day of rounds) if (day && !days.has(day.date)) days.set(day.date, day);
  return days;
}

/**
 * The streaks as they stand `today`. One ends on a loss, or when a whole day passes without a win.
 * Without `today`, they are as they stood after the last round.
 */
export function streaksOf(days: ReadonlyMap<string, Day>, today?: string): Streaks {
  const onTime = [...days.values()].filter((day) => !day.late);
  /** The length of the run that ends on each day. */
  const runs = new Map<number, number>();
  let [streak, bestStreak] = [0, 0];
  for (const { date, won, practice } of onTime.sort((a, b) => (a.date < b.date ? -1 : 1))) {
    const day = dayOf(date);
    const run = won && !practice ? (runs.get(day - 1) ?? 0) + 1 : 0;
    runs.set(day, run);
    bestStreak = Math.max(bestStreak, run);
    const age = dayOf(today ?? date) - day;
    if (age <= 1 && age >= -ZONE_DAYS) streak = run;
  }
  return { streak, bestStreak };
}
