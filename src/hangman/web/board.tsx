/** The gallows, the word and the keys. They know no rules, so a friend's round uses them too. */
import type { JSX } from "preact";
import { BLANK, lettersOf } from "../../core/text/letters.ts";
import { count } from "../../core/text/phrases.ts";
import { charactersOf, isLetter, isRightToLeft } from "../../core/text/writing.ts";
import { useKeys } from "../../core/web/keys.ts";
import type { HangmanView } from "../modes/guessing.ts";
import { Balloons } from "./balloons.tsx";
import { useLook } from "./look.tsx";
import "./hangman.css";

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
const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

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
  const names: Record<string, string> = { [BLANK]: "blank", " ": "space" };
  return charactersOf(pattern)
    .map((character) => names[character] ?? character)
    .join(", ");
}

interface WordProps extends Partial<Pick<HangmanView, "word" | "language" | "rightToLeft">> {
  readonly pattern: string;
}

/** The word or phrase so far. Once `word` is known, the letters that were never found are filled in. */
export function Word({ pattern, word, language, rightToLeft }: WordProps): JSX.Element {
  const shown = pattern.split(" ").map(cellsOf);
  const whole = word?.replaceAll(BLANK, "‗").split(" ").map(cellsOf) ?? shown;
  const classOf = (cell: string, seen: string | undefined) => {
    if (cell === BLANK) return undefined;
    return seen === BLANK ? "missed" : isLetter(cell) ? "found" : "given";
  };
  const sizes = {
    "--letters": charactersOf(pattern).length,
    "--longest": Math.max(...shown.map((cells) => cells.length)),
  };
  return (
    <div
      class="word"
      role="img"
      aria-label={`The word: ${spoken(word ?? pattern)}`}
      dir={(rightToLeft ?? isRightToLeft(pattern)) ? "rtl" : undefined}
      style={sizes}
    >
      {whole.map((cells, part) => (
        <div key={part} lang={language}>
          {cells.map((cell, place) => (
            <span key={`${place}${cell}`} class={classOf(cell, shown[part]?.[place])}>
              {cell === BLANK ? "" : cell}
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}

/** A cell for each letter. Digits and punctuation stay together, or 15 would read 51 in Hebrew. */
function cellsOf(text: string): string[] {
  const isSlot = (character: string) => character === BLANK || isLetter(character);
  const cells: string[] = [];
  for (const character of charactersOf(text)) {
    const joins = !isSlot(character) && !isSlot(cells.at(-1) ?? BLANK);
    cells.push(joins ? cells.pop() + character : character);
  }
  return cells;
}

interface KeyboardProps extends Pick<HangmanView, "pattern" | "wrong" | "keys"> {
  /** Needed where a key finds letters that are not spelled like it. */
  readonly guesses?: HangmanView["guesses"];
  onGuess(letter: string): void;
}

/** A key for each letter of the alphabet. The physical keyboard works too. */
export function Keyboard(props: KeyboardProps): JSX.Element {
  const { pattern, wrong, guesses = [], onGuess } = props;
  useKeys((key) => /\p{L}/u.test(key) && onGuess(key));
  const hits = [...lettersOf(pattern), ...guesses.flatMap(({ guess, hit }) => (hit ? guess : []))];
  const keys = props.keys.length <= MOST_KEYS ? props.keys : [];
  const rows = useLook().qwerty && keys.includes("a") ? qwertyRows(keys) : undefined;
  const offKeys = wrong.filter((guess) => !keys.includes(guess));
  const keyFor = (letter: string) => {
    const state = wrong.includes(letter) ? "miss" : hits.includes(letter) ? "hit" : undefined;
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
  };
  return (
    <>
      <fieldset
        class="keyboard"
        aria-label="Letters"
        hidden={keys.length === 0}
        dir={isRightToLeft(keys[0] ?? "") ? "rtl" : undefined}
      >
        {rows?.map((row) => <div key={row[0]}>{row.map(keyFor)}</div>) ?? keys.map(keyFor)}
      </fieldset>
      {offKeys.length > 0 && <p class="quiet centred">Not {offKeys.join(", ")}</p>}
    </>
  );
}

/** A language's other letters fill up the two short rows, and then one of their own. */
function qwertyRows(keys: readonly string[]): string[][] {
  const others = keys.filter((key) => !QWERTY.join("").includes(key));
  const rows = QWERTY.map((row) => [...row].filter((key) => keys.includes(key)));
  const filled = rows.map((row) => [...row, ...others.splice(0, 10 - row.length)]);
  return others.length > 0 ? [...filled, others] : filled;
}
