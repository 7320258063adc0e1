/** `#/hangman`, `#/hangman/bluff` and `#/hangman/daily`. */
import type { JSX } from "preact";
import { Page } from "../parts/page.tsx";
import { useRound } from "../rounds/use-round.ts";
import type { ScreenProps } from "../routes.ts";
import { BluffScreen } from "./bluff-screen.tsx";
import { DailyScreen } from "./daily-screen.tsx";
import { Game } from "./game.tsx";
import { HangmanSettings, listSetupOf, usePreferences } from "./settings.tsx";
import { TABS } from "./tabs.ts";

/** Hangman against the fox. */
export function HangmanScreen({ path: [mode, date] }: ScreenProps): JSX.Element {
  if (mode === "daily") return <DailyScreen date={date} />;
  return mode === "bluff" ? <BluffScreen /> : <PlainScreen />;
}

function PlainScreen(): JSX.Element {
  const [chosen, choose] = usePreferences();
  const round = useRound("hangman", "hangman/plain", () => ({
    ...listSetupOf(chosen),
    host: chosen.host,
  }));
  const corner = <HangmanSettings round={round} chosen={chosen} choose={choose} hasHost />;
  return (
    <Page title="Hangman" tabs={TABS} corner={corner}>
      <Game round={round} debug={chosen.debug} />
    </Page>
  );
}
