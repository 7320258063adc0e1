/** A round of Hangman on screen, in any mode. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { reachWarning } from "../../engine/seal/base.ts";
import { count } from "../../engine/text/phrases.ts";
import { LineForm } from "../parts/forms.tsx";
import { Speech } from "../parts/fox.tsx";
import { Problem, useFocus } from "../parts/page.tsx";
import { Share } from "../parts/share.tsx";
import type { RoundInPlay } from "../storage/round.ts";
import { CallResult, Opened, SealCard } from "./bluff.tsx";
import { Gallows, Keyboard, spoken, Word } from "./board.tsx";
import { table } from "./dealer.ts";
import { patter } from "./patter.ts";
import { ReviewOf } from "./review.tsx";
import type { Table } from "./table.ts";

interface GameProps {
  readonly round: RoundInPlay<Table>;
  /** Shows the number of candidates. */
  readonly debug?: boolean;
  again(): void;
}

/** The table: the fox, the gallows, the word, and the keys or the ending. */
export function Game(props: GameProps): JSX.Element {
  const { view, problem } = props.round;
  if (!view)
    return problem ? <Problem text={problem} /> : <p class="quiet centred">Laying the table…</p>;
  const [mood, line] = patter(view);
  const isPlaying = view.status === "playing";
  const marks = [
    props.debug && count(view.candidates, "candidate"),
    view.saved.hinted && "hinted",
    view.saved.practice && "practice",
  ].filter(Boolean);
  return (
    <>
      <div class="stage">
        <Speech mood={mood}>
          {problem ?? line}
          {isPlaying && (
            <span class="unseen">
              {" "}
              {spoken(view.pattern)}. {count(view.missesLeft, "miss", "misses")} left.
            </span>
          )}
        </Speech>
        <Gallows misses={view.misses} missesLeft={view.missesLeft} />
      </div>
      <Word pattern={view.pattern} word={view.word} />
      {marks.length > 0 && <p class="quiet centred">{marks.join(" · ")}</p>}
      {isPlaying ? <Controls round={props.round} view={view} /> : <Ending {...props} view={view} />}
      {view.bluff?.call && <CallResult root={view.bluff.root} call={view.bluff.call} />}
      {view.bluff?.reckoning && <Opened reckoning={view.bluff.reckoning} />}
      {view.bluff && isPlaying && <SealCard root={view.bluff.root} />}
    </>
  );
}

function Controls({
  round: { move },
  view,
}: {
  round: RoundInPlay<Table>;
  view: Table;
}): JSX.Element {
  const [isTyping, setTyping] = useState(false);
  const { setup, answers } = view.saved;
  const guess = (typed: string) => move((saved) => table.play(saved, typed));
  const hasKeys = view.alphabet.length > 0 && view.alphabet.length <= 40;
  return (
    <>
      <Keyboard {...view} onGuess={guess} />
      <div class="row centred">
        {setup.mode === "bluff" && !view.bluff?.call && (
          <button
            type="button"
            class="primary"
            disabled={answers.length === 0}
            onClick={() => move(table.callBluff)}
          >
            Call the bluff
          </button>
        )}
        {setup.mode !== "challenge" && (
          <button type="button" onClick={() => move(table.giveHint)}>
            Hint
          </button>
        )}
        {/* One stray tap must not cost a daily result. */}
        {canRetry(view) && (setup.mode !== "daily" || view.saved.practice) && (
          <button
            type="button"
            data-repeats
            disabled={answers.length === 0}
            onClick={() => move((saved) => table.goBack(saved, saved.answers.length - 1))}
          >
            Undo
          </button>
        )}
        {hasKeys && (
          <button type="button" aria-expanded={isTyping} onClick={() => setTyping(!isTyping)}>
            Guess the word
          </button>
        )}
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

function Ending({ round, view, again }: GameProps & { view: Table }): JSX.Element {
  const [isReviewing, setReviewing] = useState(false);
  const first = useFocus<HTMLButtonElement>();
  const retry = (turns: number) => round.move((saved) => table.goBack(saved, turns));
  return (
    <>
      {view.admission && <p class="card">{view.admission}</p>}
      <div class="row centred">
        <button ref={first} type="button" class="primary" onClick={again}>
          Play again
        </button>
        <button
          type="button"
          hidden={view.entries[0]?.host === "friend"}
          aria-expanded={isReviewing}
          onClick={() => setReviewing(!isReviewing)}
        >
          See the review
        </button>
      </div>
      {view.status === "lost" && view.saved.setup.mode === "plain" && !isReviewing && (
        <p class="quiet centred">Suspicious? The review shows what I was really up to.</p>
      )}
      {view.share && <Share label="Your result" text={withAddress(view.share)} />}
      {isReviewing && (
        <ReviewOf
          saved={view.saved}
          neverChose={!["fair", "bluff"].includes(view.entries[0]?.host ?? "")}
          retry={canRetry(view) ? retry : undefined}
        />
      )}
    </>
  );
}

// Going back in a bluff would show the lie, and in a challenge which kind it is.
function canRetry({ saved }: Table): boolean {
  return saved.setup.mode === "plain" || saved.setup.mode === "daily";
}

/** A result with the way to the puzzle, where a friend could follow it. */
function withAddress(result: string): string {
  return reachWarning(location.href) ? result : `${result}\n${location.href}`;
}
