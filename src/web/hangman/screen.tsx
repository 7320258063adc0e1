/** `#/hangman`, `#/hangman/bluff` and `#/hangman/daily`. */
import type { JSX } from "preact";
import { KEY_BYTES } from "../../engine/seal/seal.ts";
import { localDate } from "../../engine/text/dates.ts";
import { SettingsDialog } from "../parts/forms.tsx";
import { Page, type Tab } from "../parts/page.tsx";
import type { ScreenProps } from "../routes.ts";
import { hasFinished } from "../storage/history.ts";
import { useRound } from "../storage/round.ts";
import { randomHex, useSettings } from "../storage/saved.ts";
import { deal, openList, resume, table } from "./dealer.ts";
import { Game } from "./game.tsx";
import { HangmanSettings, USUAL } from "./settings.tsx";

const TABS: readonly Tab[] = [
  ["Play", "#/hangman"],
  ["Daily", "#/hangman/daily"],
  // Its real name would hint at cheating in the middle of a plain round.
  ["Wager", "#/hangman/bluff"],
];

/** Hangman against the fox. */
export function HangmanScreen({ path: [mode, date] }: ScreenProps): JSX.Element {
  if (mode === "daily") return <Daily date={date ?? localDate(new Date())} />;
  return <Open mode={mode === "bluff" ? "bluff" : "plain"} />;
}

function Open({ mode }: { mode: "plain" | "bluff" }): JSX.Element {
  const [chosen, choose] = useSettings("settings/hangman", USUAL);
  const start = async () => {
    const { list, host } = chosen;
    await openList(list);
    const sizes = await table.suggest(list, randomHex(), {
      length: chosen.length || undefined,
      misses: chosen.misses || undefined,
    });
    return deal({
      mode,
      list,
      host,
      ...sizes,
      key: mode === "bluff" ? randomHex(KEY_BYTES) : undefined,
    });
  };
  const round = useRound(`hangman/${mode}`, start, resume);
  const again = () => round.restart(start);
  const corner = (
    <SettingsDialog>
      {(close) => (
        <HangmanSettings
          chosen={chosen}
          choose={choose}
          hasHost={mode === "plain"}
          start={() => {
            again();
            close();
          }}
        />
      )}
    </SettingsDialog>
  );
  return (
    <Page title={mode === "bluff" ? "Call the bluff" : "Hangman"} tabs={TABS} corner={corner}>
      <Game round={round} debug={chosen.debug} again={again} />
    </Page>
  );
}

function Daily({ date }: { date: string }): JSX.Element {
  const today = localDate(new Date());
  const start = async (result?: string) => {
    await openList("english");
    const puzzle = await table.puzzleOf(date);
    if (date > today) throw new Error(`${date} has not come yet.`);
    return deal({ mode: "daily", puzzle }, { practice: await hasFinished(date), result });
  };
  const round = useRound(`hangman/daily/${date}`, start, resume);
  const setup = round.view?.saved.setup;
  const number = setup?.mode === "daily" ? setup.puzzle.number : null;
  const goTo = (event: SubmitEvent) => {
    event.preventDefault();
    location.hash = `#/hangman/daily/${new FormData(event.target as HTMLFormElement).get("day")}`;
  };
  const corner = (
    <SettingsDialog>
      {() => (
        <form class="line-form" onSubmit={goTo}>
          <label for="day">Play a past day</label>
          <input id="day" name="day" type="date" required max={today} defaultValue={date} />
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
      <Game round={round} again={() => round.restart(() => start(round.view?.share))} />
    </Page>
  );
}
