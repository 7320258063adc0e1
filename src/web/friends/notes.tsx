/** Noting the keeper's answers, in each game. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "../../engine/errors.ts";
import { BLANK, lettersOf } from "../../engine/hangman/letters.ts";
import { noteAnswer, noteGuess, type Pad, readPadGuess, viewPad } from "../../engine/seal/pad.ts";
import { ANSWERS, wordsFor } from "../../engine/twenty/answers.ts";
import { Gallows, Keyboard, Word } from "../hangman/board.tsx";
import { Field, LineForm } from "../parts/forms.tsx";
import { Problem, useFocus } from "../parts/page.tsx";
import { Transcript, Turns } from "../twenty/steps.tsx";

interface NotesProps {
  readonly pad: Pad;
  /** Whether more can be noted. */
  readonly isOpen: boolean;
  note(write: (pad: Pad) => Result<Pad>): void;
}

/** Pick a letter, and then the places that the keeper gave. */
export function HangmanNotes({ pad, isOpen, note }: NotesProps): JSX.Element {
  const view = viewPad(pad);
  const [asked, setAsked] = useState<Result<string>>();
  const ask = (typed: string) => setAsked(readPadGuess(pad, typed));
  const reply = (guess: string, places?: readonly number[]) => {
    if (places) note((pad) => noteGuess(pad, guess, places));
    setAsked(undefined);
  };
  return (
    <>
      <Gallows misses={pad.seal.misses} missesLeft={view.left} />
      <Word pattern={view.pattern} />
      {isOpen && asked?.ok && (
        <Reply
          guess={asked.value}
          pattern={view.pattern}
          reply={(places) => reply(asked.value, places)}
        />
      )}
      {isOpen && !asked?.ok && (
        <>
          <Keyboard {...view} alphabet={pad.seal.alphabet} onGuess={ask} />
          <LineForm label="Or a whole word" button="Note" onSubmit={ask} />
          <Problem text={asked?.message} />
        </>
      )}
      {!isOpen && view.wrong.length > 0 && <p class="quiet centred">Not {view.wrong.join(", ")}</p>}
    </>
  );
}

function Reply({
  guess,
  pattern,
  reply,
}: {
  guess: string;
  pattern: string;
  reply(places?: readonly number[]): void;
}): JSX.Element {
  const [places, setPlaces] = useState<readonly number[]>([]);
  const heading = useFocus<HTMLHeadingElement>();
  const isWord = lettersOf(guess).length > 1;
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
          <button type="button" class="primary" onClick={() => reply([0])}>
            They said yes
          </button>
        )}
        <button type="button" class={isWord ? undefined : "primary"} onClick={() => reply(places)}>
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
export function TwentyNotes({ pad, isOpen, note }: NotesProps): JSX.Element {
  const [question, setQuestion] = useState("");
  const reply = (answer: string) => {
    note((pad) => noteAnswer(pad, question, answer));
    setQuestion("");
  };
  return (
    <>
      <Turns used={pad.notes.length} of={pad.notes.length + viewPad(pad).left} />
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
      <Transcript lines={pad.notes.filter((note) => "question" in note)} />
    </>
  );
}
