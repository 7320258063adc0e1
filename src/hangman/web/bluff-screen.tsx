/** `#/hangman/bluff`. */

import type { JSX } from "preact";
import { count } from "../../core/text/phrases.ts";
import type { Mood } from "../../core/web/fox.tsx";
import { Page } from "../../core/web/page.tsx";
import { randomHex } from "../../core/web/random-hex.ts";
import { useRound } from "../../core/web/rounds/use-round.ts";
import type { BluffView, bluff } from "../modes/bluff.ts";
import { POINTS } from "../rules/bluff-story.ts";
import { CallResult, Opened, SealCard } from "./bluff.tsx";
import { Game } from "./game.tsx";
import { HANGMAN } from "./rounds.ts";
import { HangmanSettings, listSetupOf, usePreferences } from "./settings.tsx";
import { TABS } from "./tabs.ts";

/** Call the bluff. */
export function BluffScreen(): JSX.Element {
  const [chosen, choose] = usePreferences();
  const round = useRound<typeof bluff>(HANGMAN, "bluff", "hangman/bluff", () => ({
    ...listSetupOf(chosen),
    key: randomHex(32),
  }));
  const { view } = round;
  const { root = "", score = 0, call, reckoning } = view?.bluff ?? {};
  const corner = <HangmanSettings round={round} chosen={chosen} choose={choose} />;
  return (
    <Page title="Call the bluff" tabs={TABS} corner={corner}>
      <Game
        round={round}
        speech={view && speechOf(view)}
        debug={chosen.debug}
        keepsBoard={call?.caught}
      >
        <div class="row centred">
          {!call && !reckoning && (
            <button
              type="button"
              class="primary"
              disabled={!view?.moves.includes("call")}
              onClick={() => round.move({ type: "call" })}
            >
              Call the bluff
            </button>
          )}
          <p class="quiet">
            <b>Score {score}</b>
            {!call && !reckoning && ` · right +${POINTS.caught}, wrong −${-POINTS.falseCall}`}
          </p>
        </div>
      </Game>
      {call && <CallResult root={root} call={call} />}
      {reckoning ? <Opened reckoning={reckoning} /> : view && <SealCard root={root} />}
    </Page>
  );
}

function speechOf({
  bluff: { call },
  guesses,
  hint,
  status,
  word,
}: BluffView): [Mood, string] | undefined {
  if (call?.caught) return ["worried", `Caught! I sealed “${word}”. You win.`];
  if (status !== "playing" || hint) return undefined;
  if (call?.after === guesses.length)
    return ["smug", `Every answer was true. That costs you ${count(-POINTS.falseCall, "point")}.`];
  return guesses.length === 0
    ? ["smug", "My word is sealed. I may lie anyway: call me on it."]
    : undefined;
}
