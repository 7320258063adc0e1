/** What follows a daily puzzle: the result, the streak, and the way to the next one. */
import type { ComponentChildren, JSX } from "preact";
import { count } from "../../core/text/phrases.ts";
import { baseAddress } from "../../core/web/base-address.ts";
import { Share } from "../../core/web/share.tsx";
import type { Day } from "../rules/daily/days.ts";
import type { DailyStanding } from "./use-daily.ts";

interface DayProps {
  readonly date: string;
  readonly standing: DailyStanding;
}

/** How a day went, in a few words. */
export function verdictOf({ won, hinted, practice, late }: Day): string {
  if (practice) return "Practised";
  return won ? `Solved${late ? " late" : ""}${hinted ? " with a hint" : ""}` : "Not solved";
}

/** A finished day. `text` is its result to pass on. */
export function DayResult({
  date,
  standing: { days, streak, bestStreak },
  text,
  children,
}: DayProps & { readonly text?: string; readonly children: ComponentChildren }): JSX.Element {
  const day = days.get(date);
  return (
    <section class="card stack tight day-result">
      <div class="row spread">
        <h2>{day ? verdictOf(day) : "Finished"}</h2>
        <p>
          Streak: <b>{count(streak, "day")}</b>
          {bestStreak > streak && <span class="quiet"> · best {bestStreak}</span>}
        </p>
      </div>
      {text && <Share label="Your result" text={withLink(text, date)} />}
      {children}
    </section>
  );
}

/** The way to today's puzzle if that is still to be played, or else the wait for tomorrow's. */
export function NextPuzzle({
  date,
  standing: { now, today, isDone },
  onToday,
}: DayProps & { onToday(): void }): JSX.Element {
  if (date !== today && !isDone)
    return (
      <button type="button" class="today-link" onClick={onToday}>
        Play today’s puzzle
      </button>
    );
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const minutes = Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
  const hours = minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : "";
  return <p class="quiet next-puzzle">{`Next puzzle in ${hours}${minutes % 60} min`}</p>;
}

/** A path on the player's own disk is no use to a friend, and is not theirs to see. */
function withLink(result: string, date: string): string {
  const base = baseAddress();
  return base.startsWith("file:") ? result : `${result}\n${base}#/hangman/daily/${date}`;
}
