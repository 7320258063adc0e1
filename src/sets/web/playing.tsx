/** A set in play: the board with its clue, and the summary after the last entry. */

import type { ComponentChildren, JSX } from "preact";
import { checksumOf } from "../../core/modes/resources.ts";
import { AgainButton } from "../../core/web/again.tsx";
import { SettingsDialog } from "../../core/web/dialog.tsx";
import type { Mood } from "../../core/web/fox.tsx";
import { Page } from "../../core/web/page.tsx";
import { randomHex } from "../../core/web/random-hex.ts";
import { dropRound } from "../../core/web/rounds/stores.ts";
import { useRound } from "../../core/web/rounds/use-round.ts";
import { Share } from "../../core/web/share.tsx";
import { Game } from "../../hangman/web/game.tsx";
import { LookFields } from "../../hangman/web/look.tsx";
import { HANGMAN } from "../../hangman/web/rounds.ts";
import { TABS } from "../../hangman/web/tabs.ts";
import type { SetSummary, SetView, set as setMode, WordSet } from "../modes/set.ts";
import { contentOf } from "./store.ts";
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

/** Drops the saved round of a set that is gone. */
export function forgetRound(set: WordSet): void {
  dropRound(roundKeyOf(set));
}

/** A round is saved by the set's content, so its link and a kept copy go on from the same place. */
function roundKeyOf(set: WordSet): string {
  return `hangman/set/${checksumOf(contentOf(set))}`;
}

/** The page of a set in play. */
export function Playing({ set, count, topics, children }: PlayingProps): JSX.Element {
  const round = useRound<typeof setMode>(HANGMAN, "set", roundKeyOf(set), () => ({
    seed: randomHex(),
    set,
    count,
  }));
  const { number, of, clue, summary, gallows } = round.view?.set ?? {};
  const isOver = summary !== undefined && number === of;
  const restart = () => confirm("Start again? Your result will be cleared.") && round.restart();
  const corner = (
    <SettingsDialog>
      {(close) => (
        <>
          <LookFields isGentle={!gallows} />
          <button type="button" onClick={() => restart() && close()}>
            Start again
          </button>
        </>
      )}
    </SettingsDialog>
  );
  const ending = isOver ? (
    <Summary summary={summary}>
      {summary.missed.length > 0 && (
        <AgainButton onClick={() => round.move({ type: "retryMissed" })}>
          Try the missed ones again
        </AgainButton>
      )}
      <button
        type="button"
        class={count ? undefined : "plain"}
        onClick={count ? round.restart : restart}
      >
        {count ? "Play ten more" : "Start again"}
      </button>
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
      {children}
    </Page>
  );
}

/** The fox did not choose these words, and does not gloat over a pupil. */
function speechOf({ status, word, guesses }: SetView): [Mood, string] | undefined {
  if (status === "won") return ["pleased", `“${word}” it is. Well done!`];
  if (status === "lost") return ["calm", `Not this time. It was “${word}”.`];
  return guesses.length === 0 ? ["calm", "Pick a letter."] : undefined;
}

function Summary(props: { summary: SetSummary; children: ComponentChildren }): JSX.Element {
  const { solved, missed, text } = props.summary;
  const listOf = (label: string, tint: string, entries: readonly string[]) =>
    entries.length > 0 && (
      <ul class={`entries ${tint}`} aria-label={label}>
        {entries.map((entry) => (
          <li key={entry} dir="auto">
            {entry}
          </li>
        ))}
      </ul>
    );
  return (
    <section class="card stack">
      <h2 class="centred">
        {solved.length} of {solved.length + missed.length} solved
      </h2>
      <div class="row centred">{props.children}</div>
      {listOf("Missed", "bad", missed)}
      <Share label="Your result, to hand in" text={text} />
      {listOf("Solved", "good", solved)}
    </section>
  );
}
