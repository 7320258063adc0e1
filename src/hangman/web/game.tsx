/** A round of Hangman on screen, in any mode. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { count } from "../../core/text/phrases.ts";
import { AgainButton, GiveUpButton } from "../../core/web/again.tsx";
import { LineForm } from "../../core/web/forms.tsx";
import { type Mood, Speech } from "../../core/web/fox.tsx";
import { Problem } from "../../core/web/page.tsx";
import type { RoundInPlay } from "../../core/web/rounds/use-round.ts";
import type { HangmanMove, HangmanView } from "../modes/guessing.ts";
import { Gallows, Keyboard, spoken, Word } from "./board.tsx";
import { WordMeaning } from "./meaning.tsx";
import { remarkOf } from "./remarks.ts";
import { ReviewCard } from "./review.tsx";

/** A round of any Hangman mode. */
export type HangmanRound = RoundInPlay<HangmanMove, HangmanView>;

interface GameProps {
  readonly round: HangmanRound;
  /** What the fox says in place of his usual line. */
  readonly speech?: readonly [Mood, string];
  /** Shows the number of candidates. */
  readonly debug?: boolean;
  /** Leaves the missing letters out at the end, for a word that the board contradicts. */
  readonly keepsBoard?: boolean;
  /** Shows balloons, whatever the settings say. */
  readonly gentle?: boolean;
  /** What the mode offers after the round, in place of "Play again". */
  readonly ending?: ComponentChildren;
  /** What the mode shows under the word. */
  readonly children?: ComponentChildren;
}

/** More keys than this need a field to type in. */
const HANDY_KEYS = 40;

/** The fox, the gallows, the word, and the keys or the ending. */
export function Game(props: GameProps): JSX.Element {
  const { round, speech, debug, keepsBoard, gentle, ending, children } = props;
  const { view, problem } = round;
  if (!view)
    return problem ? <Problem text={problem} /> : <p class="quiet centred">Choosing a word…</p>;
  const [mood, line] = speech ?? remarkOf(view);
  const isPlaying = view.status === "playing";
  const marks = [
    debug && count(view.candidates, "candidate"),
    view.hinted && "hinted",
    view.practice && "practice round",
  ].filter(Boolean);
  return (
    <>
      <div class="stage">
        <Speech mood={mood}>
          {(isPlaying && problem) || line}
          {isPlaying && (
            <span class="unseen">
              {" "}
              {spoken(view.pattern)}. {count(view.missesLeft, "miss", "misses")} left.
            </span>
          )}
        </Speech>
        <Gallows misses={view.misses} missesLeft={view.missesLeft} gentle={gentle} />
      </div>
      <Word {...view} word={keepsBoard ? undefined : view.word} />
      {marks.length > 0 && <p class="quiet centred">{marks.join(" · ")}</p>}
      {view.status === "lost" && view.wrong.length > 0 && (
        <p class="bad centred">
          Not <bdi>{view.wrong.join(", ")}</bdi>
        </p>
      )}
      {view.isBuiltIn && view.word && <WordMeaning key={view.word} word={view.word} />}
      {children}
      {isPlaying ? (
        <Controls round={round} view={view} />
      ) : (
        <Ending round={round} view={view} own={ending} />
      )}
    </>
  );
}

function Controls({
  round: { move },
  view,
}: {
  round: HangmanRound;
  view: HangmanView;
}): JSX.Element {
  const [isTyping, setTyping] = useState(false);
  const guess = (text: string) => move({ type: "guess", text });
  const hasKeys = view.keys.length > 0 && view.keys.length <= HANDY_KEYS;
  return (
    <>
      <Keyboard {...view} onGuess={guess} />
      <div class="row centred">
        {view.moves.includes("hint") && (
          <button type="button" onClick={() => move({ type: "hint" })}>
            Hint
          </button>
        )}
        {hasKeys && (
          <button type="button" aria-expanded={isTyping} onClick={() => setTyping(!isTyping)}>
            Guess the word
          </button>
        )}
        <GiveUpButton onAgreed={() => move({ type: "giveUp" })} />
      </div>
      {(isTyping || !hasKeys) && (
        <LineForm
          label="A letter, or the whole word"
          button="Guess"
          focused={isTyping}
          onSubmit={guess}
        />
      )}
    </>
  );
}

function Ending(props: {
  round: HangmanRound;
  view: HangmanView;
  own: ComponentChildren;
}): JSX.Element {
  const { round, view, own } = props;
  const [isReviewing, setReviewing] = useState(false);
  const toggle = () => {
    if (!view.review) round.move({ type: "review" });
    setReviewing(!isReviewing);
  };
  const retry = (from: number) => round.move({ type: "retry", from });
  if (own && !view.moves.includes("review")) return <>{own}</>;
  return (
    <>
      <div class="row centred">
        {own || <AgainButton onClick={round.restart} />}
        {view.guesses.length > 0 && view.moves.includes("review") && (
          <button type="button" aria-expanded={isReviewing} onClick={toggle}>
            See the review
          </button>
        )}
      </div>
      {view.status === "lost" && view.moves.includes("retry") && !isReviewing && (
        <p class="quiet centred">Suspicious? The review shows what I was really up to.</p>
      )}
      {isReviewing && (
        <ReviewCard review={view.review} retry={view.moves.includes("retry") ? retry : undefined} />
      )}
    </>
  );
}
