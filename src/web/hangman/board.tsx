/** The gallows, the word and the keys. They know no rules, so a friend's round uses them too. */
import type { JSX } from "preact";
import { BLANK, lettersOf } from "../../engine/hangman/letters.ts";
import { count } from "../../engine/text/phrases.ts";
import type { HangmanView } from "../../play/hangman/guessing.ts";
import { useKeys } from "../parts/keys.ts";
import { Balloons } from "./balloons.tsx";
import { useLook } from "./look.tsx";
import "../styles/hangman.css";

const PARTS = [
  "M104 14v22",
  "M104 36a13 13 0 1 0 .01 0",
  "M104 62v36",
  "M104 70 85 88",
  "M104 70l19 18",
  "M104 98l-15 28h-6",
  "M104 98l15 28h6",
];
/** More keys than this are quicker to type than to find. */
const MOST_KEYS = 120;

interface GallowsProps {
  readonly misses: number;
  readonly missesLeft: number;
  /** Shows balloons, whatever the settings say. */
  readonly gentle?: boolean;
}

/** The picture of the misses: the hanged figure, or balloons. */
export function Gallows({ misses, missesLeft, gentle }: GallowsProps): JSX.Element {
  const Picture = useLook().gentle || gentle ? Balloons : Figure;
  return (
    <figure class="gallows">
      <svg viewBox="0 0 150 150" aria-hidden="true">
        <Picture misses={misses} missesLeft={missesLeft} />
      </svg>
      <figcaption class={missesLeft <= 1 ? "bad" : undefined}>
        {count(missesLeft, "miss", "misses")} left
      </figcaption>
    </figure>
  );
}

/** It is shared out evenly, so that every miss adds a stroke however many there are. */
function Figure({ misses, missesLeft }: GallowsProps): JSX.Element {
  const drawn = ((misses - missesLeft) / misses) * PARTS.length;
  return (
    <>
      <path class="frame" d="M10 144h80M34 144V12h82M34 42l30-30M20 144l14-18 14 18" />
      <g class={missesLeft === 0 ? "figure hanged" : "figure"}>
        <path class="ghost" d={PARTS.join("")} />
        {PARTS.map((part, i) => (
          <path
            key={part}
            d={part}
            pathLength={1}
            style={{
              strokeDashoffset: 1 - Math.min(1, Math.max(0, drawn - i)),
              opacity: drawn > i ? 1 : 0,
            }}
          />
        ))}
      </g>
    </>
  );
}

/** A pattern as it is read aloud. */
export function spoken(pattern: string): string {
  return lettersOf(pattern)
    .map((letter) => (letter === BLANK ? "blank" : letter))
    .join(", ");
}

/** The word so far. Once `word` is known, the letters that were never found are filled in. */
export function Word({
  pattern,
  word,
}: {
  readonly pattern: string;
  readonly word?: string;
}): JSX.Element {
  const [shown, all] = [lettersOf(pattern), lettersOf(word ?? pattern)];
  return (
    <div
      class="word"
      role="img"
      aria-label={`The word: ${spoken(word ?? pattern)}`}
      style={{ "--letters": Math.min(shown.length, 12) }}
    >
      {all.map((letter, place) => (
        <span
          key={`${place}${letter}`}
          class={letter === BLANK ? undefined : shown[place] === BLANK ? "missed" : "found"}
        >
          {letter === BLANK ? "" : letter}
        </span>
      ))}
    </div>
  );
}

interface KeyboardProps extends Pick<HangmanView, "pattern" | "wrong" | "keys"> {
  onGuess(letter: string): void;
}

/** A key for each letter of the alphabet. The physical keyboard works too. */
export function Keyboard({ keys: alphabet, pattern, wrong, onGuess }: KeyboardProps): JSX.Element {
  useKeys((key) => /\p{L}/u.test(key) && onGuess(key));
  const shown = lettersOf(pattern);
  const keys = alphabet.length <= MOST_KEYS ? alphabet : [];
  const offKeys = wrong.filter((guess) => !keys.includes(guess));
  return (
    <>
      <fieldset class="keyboard" aria-label="Letters" hidden={keys.length === 0}>
        {keys.map((letter) => {
          const state = wrong.includes(letter)
            ? "miss"
            : shown.includes(letter)
              ? "hit"
              : undefined;
          return (
            <button
              key={letter}
              type="button"
              class={state}
              aria-disabled={state !== undefined}
              aria-label={state ? `${letter}, ${state}` : letter}
              onClick={() => onGuess(letter)}
            >
              {letter}
            </button>
          );
        })}
      </fieldset>
      {offKeys.length > 0 && <p class="quiet centred">Not {offKeys.join(", ")}</p>}
    </>
  );
}
