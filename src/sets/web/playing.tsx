/** A set in play: the board with its clue, and the summary after the last entry. */

import type { ComponentChildren, JSX } from "preact";

import { useState } from "preact/hooks";

import { AgainButton } from "../../core/web/again.tsx";
import { SettingsDialog } from "../../core/web/dialog.tsx";
import type { Mood } from "../../core/web/fox.tsx";
import { Page } from "../../core/web/page.tsx";
import { randomHex } from "../../core/web/random-hex.ts";
import { roundNamed } from "../../core/web/rounds/stores.ts";
import { useRound } from "../../core/web/rounds/use-round.ts";
import { Game } from "../../hangman/web/game.tsx";
import { LookFields } from "../../hangman/web/look.tsx";
import { HANGMAN } from "../../hangman/web/rounds.ts";
import { TABS } from "../../hangman/web/tabs.ts";
import type { SetView, set as setMode } from "../modes/set.ts";
import type { WordSet } from "../rules/set.ts";
import { roundNameOf, roundNameOfTopic } from "./rounds.ts";
import { Summary } from "./summary.tsx";
import "./sets.css";

interface PlayingProps {
  readonly set: WordSet;
  /** How many entries to play, if not all. */
  readonly count?: number;
  /** The way to the other topics, if this is one. A topic is among Hangman's own tabs. */
  readonly topics?: JSX.Element;
  /** What goes under the board. */
  readonly children?: ComponentChildren;
}

/** The page of a set in play. */
export function Playing({ set, count, topics, children }: PlayingProps): JSX.Element {
  const [roundName] = useState(() => (topics ? roundNameOfTopic(set) : roundNameOf(set)));
  const [isResumed, setResumed] = useState(() => roundNamed(roundName) !== undefined);
  const round = useRound<typeof setMode>(HANGMAN, "set", roundName, () => ({
    seed: randomHex(),
    set,
    count,
  }));
  const { number, of, clue, summary, gallows, name } = round.view?.set ?? {};
  const isOver = summary !== undefined && number === of;
  const restart = () => {
    if (!confirm("Start afresh? The result so far will be cleared.")) return false;
    setResumed(false);
    return round.restart();
  };
  const isUnderWay = number !== 1 || round.view?.practice || round.view?.guesses.length !== 0;
  const corner = (
    <SettingsDialog>
      {(close) => (
        <>
          <LookFields isGentle={!gallows} />
          <button type="button" onClick={() => restart() && close()}>
            Start afresh
          </button>
        </>
      )}
    </SettingsDialog>
  );
  const ending = isOver ? (
    <Summary
      summary={summary}
      name={name}
      isRetry={round.view?.practice === true}
      move={round.move}
    >
      {topics ? (
        <AgainButton focused={false} onClick={round.restart}>
          Play ten more
        </AgainButton>
      ) : (
        <button type="button" onClick={restart}>
          Start afresh for the next player
        </button>
      )}
    </Summary>
  ) : (
    <div class="row centred">
      <AgainButton onClick={() => round.move({ type: "next" })}>Next</AgainButton>
    </div>
  );
  return (
    <Page
      title={topics ? "Hangman" : set.title}
      tabs={topics && TABS}
      current="#/hangman/topics"
      corner={corner}
    >
      {topics}
      <Game
        round={round}
        gentle={!gallows}
        speech={round.view && speechOf(round.view)}
        ending={ending}
      >
        <p class="clue">
          <span class="quiet">
            {number} of {of}
          </span>{" "}
          <bdi>{clue}</bdi>
        </p>
      </Game>
      {isResumed && isUnderWay && round.view && !isOver && !topics && (
        <button type="button" class="plain" onClick={restart}>
          Not your round? Start afresh
        </button>
      )}
      {children}
    </Page>
  );
}

/** The fox did not choose these words, and does not gloat over a pupil. */
function speechOf({ status, word, guesses, hint }: SetView): [Mood, string] | undefined {
  if (status === "won") return ["pleased", `“${word}” it is. Well done!`];
  if (status === "lost") return ["calm", `Not this time. It was “${word}”.`];
  if (hint) return ["calm", `Try “${hint.letter}”.`];
  return guesses.length === 0 ? ["calm", "Pick a letter."] : undefined;
}
