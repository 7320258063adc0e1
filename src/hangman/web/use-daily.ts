/** The player's record of daily puzzles. It needs no word list and no worker, so Home can show it. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Streaks } from "../../core/history/counting.ts";
import { parseExcerpt } from "../../core/history/log.ts";
import { localDate } from "../../core/text/dates.ts";
import { history } from "../../core/web/history.ts";
import { DAILY_ROUNDS, type Day, dayIn, firstOfEachDay, streaksOf } from "../rules/daily/days.ts";

/** The record at this minute. Until history has been read, it is that of a new player. */
export interface DailyStanding extends Streaks {
  readonly now: Date;
  /** The player's own date, as YYYY-MM-DD. */
  readonly today: string;
  /** Whether today's puzzle has been finished, won or lost. */
  readonly isDone: boolean;
  /** Each puzzle that has been finished, by its date. */
  readonly days: ReadonlyMap<string, Day>;
}

const MINUTE_MS = 60_000;

/** Follows the clock, and the history that any tab writes. */
export function useDaily(): DailyStanding {
  const now = useMinute();
  const [days, setDays] = useState<ReadonlyMap<string, Day>>(new Map());
  useLayoutEffect(() => watchDays(setDays), []);
  const today = localDate(now);
  return { now, today, days, isDone: days.has(today), ...streaksOf(days, today) };
}

function watchDays(show: (days: ReadonlyMap<string, Day>) => void): () => void {
  const read = async () => {
    const { entries } = parseExcerpt(await history.all(), DAILY_ROUNDS);
    show(firstOfEachDay(entries.map(dayIn)));
  };
  read();
  return history.watch(read);
}

/** The time, renewed on each minute, and when the page comes back: timers stop while a phone sleeps. */
function useMinute(): Date {
  const [now, setNow] = useState(() => new Date());
  useLayoutEffect(() => {
    const tick = () => setNow(new Date());
    const timer = setTimeout(tick, MINUTE_MS - (Date.now() % MINUTE_MS));
    document.addEventListener("visibilitychange", tick);
    addEventListener("focus", tick);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", tick);
      removeEventListener("focus", tick);
    };
  }, [now]);
  return now;
}
