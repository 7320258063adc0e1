/** `#/hangman`, `#/hangman/bluff` and `#/hangman/daily`. */

import type { JSX } from "preact";
import type { ScreenProps } from "../../core/web/page.tsx";
import { Page } from "../../core/web/page.tsx";
import { useRound } from "../../core/web/rounds/use-round.ts";
import type { hangman } from "../modes/plain.ts";
import { BluffScreen } from "./bluff-screen.tsx";
import { DailyScreen } from "./daily-screen.tsx";
import { Game } from "./game.tsx";
import { HANGMAN } from "./rounds.ts";
import { HangmanSettings, listSetupOf, usePreferences } from "./settings.tsx";
import { TABS } from "./tabs.ts";

/** Hangman against the fox. */
export function HangmanScreen({ path: [mode, which] }: ScreenProps): JSX.Element {
  if (mode === "daily") return <DailyScreen date={which} />;
  return mode === "bluff" ? <BluffScreen /> : <PlainScreen />;
}

function PlainScreen(): JSX.Element {
  const [chosen, choose] = usePreferences();
  const round = useRound<typeof hangman>(HANGMAN, "hangman", "hangman/plain", () => ({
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
