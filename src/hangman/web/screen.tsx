/** `#/hangman`, `#/hangman/bluff`, `#/hangman/daily` and `#/hangman/topics`. */
import type { JSX } from "preact";
import type { ScreenProps } from "../../app/web/routes.ts";
import { useLoad } from "../../core/web/load.ts";
import { Page, Problem } from "../../core/web/page.tsx";
import { useRound } from "../../core/web/rounds/use-round.ts";
import { BluffScreen } from "./bluff-screen.tsx";
import { DailyScreen } from "./daily-screen.tsx";
import { Game } from "./game.tsx";
import { HANGMAN } from "./rounds.ts";
import { HangmanSettings, listSetupOf, usePreferences } from "./settings.tsx";
import { TABS } from "./tabs.ts";

/** Hangman against the fox. */
export function HangmanScreen({ path: [mode, which] }: ScreenProps): JSX.Element {
  if (mode === "daily") return <DailyScreen date={which} />;
  if (mode === "topics") return <TopicScreen name={which} />;
  return mode === "bluff" ? <BluffScreen /> : <PlainScreen />;
}

/** Its code is loaded only now, so that the first board does not wait for it. */
function TopicScreen({ name }: { name?: string }): JSX.Element {
  const load = async () => (await import("../../sets/web/topics.tsx")).topicScreen(name);
  const { value, problem } = useLoad(load, []);
  return (
    value ?? (
      <Page title="Hangman" tabs={TABS} current="#/hangman/topics">
        <Problem text={problem} />
      </Page>
    )
  );
}

function PlainScreen(): JSX.Element {
  const [chosen, choose] = usePreferences();
  const round = useRound(HANGMAN, "hangman", "hangman/plain", () => ({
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
