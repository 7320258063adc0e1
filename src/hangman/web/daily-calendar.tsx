/** The calendar of past puzzles: a month at a time, with how each day went. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { localDate } from "../../core/text/dates.ts";
import { Icon, useInView } from "../../core/web/page.tsx";
import type { Day } from "../rules/daily/days.ts";
import { FIRST_DATE } from "../rules/daily/wording.ts";
import { verdictOf } from "./daily-result.tsx";
import type { DailyStanding } from "./use-daily.ts";

const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

interface PastDaysProps {
  /** The day on the screen, whose month comes first. */
  readonly date: string;
  readonly standing: DailyStanding;
  readonly isOpen: boolean;
}

/** Links to the puzzles up to today's. Naming the dates is slow, so it waits until they are shown. */
export function PastDays({ isOpen, ...month }: PastDaysProps): JSX.Element {
  const [isAskedFor, setAskedFor] = useState(false);
  const box = useInView<HTMLDetailsElement>(isAskedFor);
  const follow = () => setAskedFor(!isOpen && box.current?.open === true);
  return (
    <details ref={box} class="past-days" open={isOpen} onToggle={follow}>
      <summary>Past days</summary>
      {(isOpen || isAskedFor) && <Month {...month} />}
    </details>
  );
}

function Month({ date, standing: { today, days } }: Omit<PastDaysProps, "isOpen">): JSX.Element {
  const [monthsBack, setMonthsBack] = useState(0);
  const dayOfMonth = (number: number) => {
    const day = new Date(`${date}T12:00`);
    day.setMonth(day.getMonth() - monthsBack, number);
    return day;
  };
  const first = dayOfMonth(1);
  const month = Array.from({ length: 31 }, (_, index) => dayOfMonth(index + 1)).filter(
    (day) => day.getMonth() === first.getMonth(),
  );
  const isLatest = month.some((day) => localDate(day) >= today);
  return (
    <>
      <div class="row spread">
        <button
          type="button"
          class="icon"
          aria-label="Earlier month"
          disabled={localDate(first) <= FIRST_DATE}
          onClick={() => setMonthsBack(monthsBack + 1)}
        >
          <Icon path="m14 6-6 6 6 6" />
        </button>
        <b aria-live="polite">
          {first.toLocaleDateString("en-GB", { month: "long", year: "numeric" })}
        </b>
        <button
          type="button"
          class="icon"
          aria-label="Later month"
          disabled={isLatest}
          onClick={() => setMonthsBack(monthsBack - 1)}
        >
          <Icon path="m10 6 6 6-6 6" />
        </button>
      </div>
      <div class="month" style={{ "--first-column": first.getDay() || 7 }}>
        {WEEKDAYS.map((name) => (
          <span key={name} class="quiet" aria-hidden="true">
            {name}
          </span>
        ))}
        {month.map((moment) => {
          const cell = localDate(moment);
          return cell > today ? (
            <span key={cell} class="quiet" aria-hidden="true">
              {moment.getDate()}
            </span>
          ) : (
            <DayLink key={cell} moment={moment} day={days.get(cell)} isShown={cell === date} />
          );
        })}
      </div>
    </>
  );
}

function DayLink({
  moment,
  day,
  isShown,
}: {
  moment: Date;
  day?: Day;
  isShown: boolean;
}): JSX.Element {
  const name = moment.toLocaleDateString("en-GB", { day: "numeric", month: "long" });
  const label = day ? `${name}: ${verdictOf(day)}` : name;
  const look = day && (!day.won || day.practice ? "lost" : day.late ? "late" : "won");
  return (
    <a
      href={`#/hangman/daily/${localDate(moment)}`}
      class={look ? `day ${look}` : "day"}
      title={label}
      aria-label={label}
      aria-current={isShown ? "date" : undefined}
    >
      {moment.getDate()}
    </a>
  );
}
