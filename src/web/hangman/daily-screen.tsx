/** `#/hangman/daily`, with a date after it for a past day. */
import type { JSX } from "preact";
import { localDate } from "../../engine/text/dates.ts";
import { count } from "../../engine/text/phrases.ts";
import { reachWarning } from "../../play/friends/links.ts";
import { SettingsDialog } from "../parts/dialog.tsx";
import { Page } from "../parts/page.tsx";
import { Share } from "../parts/share.tsx";
import { useRound } from "../rounds/use-round.ts";
import { Game } from "./game.tsx";
import { TABS } from "./tabs.ts";

/** The puzzle of a day. */
export function DailyScreen({
  date = localDate(new Date()),
}: {
  readonly date?: string;
}): JSX.Element {
  const round = useRound("daily", `hangman/daily/${date}`, () => ({ date }));
  const { view } = round;
  const { number, result } = view?.daily ?? {};
  const isUntouched = view?.status === "playing" && view.guesses.length === 0 && !view.hint;
  const spare = count((view?.misses ?? 1) - 1, "miss", "misses");
  const opening = ["smug", `I have begun for you. It can be won, with ${spare} to spare.`] as const;
  const goTo = (event: SubmitEvent) => {
    event.preventDefault();
    location.hash = `#/hangman/daily/${new FormData(event.target as HTMLFormElement).get("day")}`;
  };
  const corner = (
    <SettingsDialog>
      {() => (
        <form class="line-form" onSubmit={goTo}>
          <label for="day">Play a past day</label>
          <input
            id="day"
            name="day"
            type="date"
            required
            max={localDate(new Date())}
            defaultValue={date}
          />
          <button type="submit">Play</button>
        </form>
      )}
    </SettingsDialog>
  );
  return (
    <Page
      title={number ? `Puzzle #${number}` : "Daily puzzle"}
      tabs={TABS}
      current="#/hangman/daily"
      corner={corner}
    >
      <Game round={round} speech={isUntouched ? opening : undefined} />
      {result && view?.status !== "playing" && (
        <Share label="Your result" text={withAddress(result)} />
      )}
    </Page>
  );
}

/** A result with the way to the puzzle, where a friend could follow it. */
function withAddress(result: string): string {
  return reachWarning(location.href) ? result : `${result}\n${location.href}`;
}
