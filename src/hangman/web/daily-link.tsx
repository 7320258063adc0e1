/** The way from Home to the daily puzzle. */
import type { JSX } from "preact";

/** The link, as it is for a new player unless it is told more. */
export function DailyLink({
  isDone = false,
  streak = 0,
}: {
  readonly isDone?: boolean;
  readonly streak?: number;
}): JSX.Element {
  return (
    <a class={isDone ? "button" : "button primary"} href="#/hangman/daily">
      Daily puzzle{isDone && ": done ✓"}
      {streak > 0 && <small>{streak}-day streak</small>}
    </a>
  );
}
