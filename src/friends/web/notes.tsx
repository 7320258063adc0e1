/** Noting the keeper's answers, in each game. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "../../core/errors.ts";
import type { Round } from "../../core/modes/round.ts";
import { BLANK, lettersOf } from "../../core/text/letters.ts";
import { Field, LineForm } from "../../core/web/forms.tsx";
import { Problem, useFocus } from "../../core/web/page.tsx";
import { Gallows, Keyboard, Word } from "../../hangman/web/board.tsx";
import { ANSWERS, wordsFor } from "../../twenty/rules/answers.ts";
import { Transcript, Turns } from "../../twenty/web/steps.tsx";
import type { SealedMove, SealedView } from "../modes/score-pad.ts";

interface NotesProps {
  readonly round: Round<SealedMove, SealedView>;
  /** Whether more can be noted. */
  readonly isOpen: boolean;
  /** Why the last note was not taken. */
  readonly problem?: string;
  /** Notes what was asked, with the keeper's reply as it would be typed. */
  note(asked: string, reply: string): void;
}

/** Pick a letter, and then the places that the keeper gave. */
export function HangmanNotes({ round, isOpen, note, problem }: NotesProps): JSX.Element {
  const { view } = round;
  const [tried, setTried] = useState<Result<NotesProps["round"]>>();
  const asked = tried?.ok ? tried.value.view.asked : undefined;
  const ask = (text: string) => setTried(round.play({ type: "ask", text }));
  const reply = (said?: string) => {
    if (asked && said) note(asked.text, said);
    setTried(undefined);
  };
  return (
    <>
      <Gallows misses={view.misses} missesLeft={view.left} />
      <Word pattern={view.pattern} />
      {isOpen && asked && (
        <Reply guess={asked.text} isWord={asked.isWord} pattern={view.pattern} reply={reply} />
      )}
      {isOpen && !asked && (
        <>
          <Keyboard {...view} onGuess={ask} />
          <LineForm label="Or a whole word" button="Note" onSubmit={ask} />
        </>
      )}
      <Problem text={tried && !tried.ok ? tried.message : problem} />
      {!isOpen && view.wrong.length > 0 && <p class="quiet centred">Not {view.wrong.join(", ")}</p>}
    </>
  );
}

function Reply({
  guess,
  isWord,
  pattern,
  reply,
}: {
  guess: string;
  pattern: string;
  isWord: boolean;
  reply(said?: string): void;
}): JSX.Element {
  const [places, setPlaces] = useState<readonly number[]>([]);
  const heading = useFocus<HTMLHeadingElement>();
  const slots = isWord
    ? []
    : lettersOf(pattern).map((letter, place) => ({ letter, place, isOn: places.includes(place) }));
  const toggle = (place: number) =>
    setPlaces(
      places.includes(place) ? places.filter((other) => other !== place) : [...places, place],
    );
  return (
    <section class="card stack tight centred">
      <h2 ref={heading} tabIndex={-1}>
        {isWord ? `Is it “${guess}”?` : `Where did they put ${guess.toUpperCase()}?`}
      </h2>
      <div class="row centred">
        {slots.map(({ letter, place, isOn }) => (
          <button
            key={place}
            type="button"
            class="place"
            aria-label={`Place ${place + 1}`}
            aria-pressed={isOn}
            disabled={letter !== BLANK}
            onClick={() => toggle(place)}
          >
            {isOn ? guess : letter === BLANK ? place + 1 : letter}
          </button>
        ))}
      </div>
      <div class="row centred">
        {isWord && (
          <button type="button" class="primary" onClick={() => reply("yes")}>
            They said yes
          </button>
        )}
        <button
          type="button"
          class={isWord ? undefined : "primary"}
          onClick={() => reply(places.map((place) => place + 1).join(" ") || "no")}
        >
          {places.length > 0 ? "Note it" : "They said no"}
        </button>
        <button type="button" class="plain" onClick={() => reply()}>
          Cancel
        </button>
      </div>
    </section>
  );
}

/** Type the question, and tap the answer that the keeper gave. */
export function TwentyNotes({ round: { view }, isOpen, note, problem }: NotesProps): JSX.Element {
  const [question, setQuestion] = useState("");
  const reply = (answer: string) => {
    note(question, answer);
    setQuestion("");
  };
  return (
    <>
      <Turns used={view.notes.length} of={view.notes.length + view.left} />
      {isOpen && (
        <>
          <Field label="Your question or guess" value={question} onText={setQuestion} />
          <fieldset class="answers" aria-label="Their answer">
            {ANSWERS.map(wordsFor).map((answer) => (
              <button
                key={answer}
                type="button"
                class={answer === "yes" || answer === "no" ? answer : undefined}
                onClick={() => reply(answer)}
              >
                {answer}
              </button>
            ))}
          </fieldset>
        </>
      )}
      <Problem text={problem} />
      <Transcript lines={view.notes.filter((note) => "question" in note)} />
    </>
  );
}
