/** How Hangman works: families, for a word list that the reader types. */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { LIMITS } from "../../core/limits.ts";
import { best } from "../../core/lists.ts";
import { alphabetOf } from "../../core/text/letters.ts";
import { count } from "../../core/text/phrases.ts";
import { messageOf } from "../../core/web/load.ts";
import { Problem } from "../../core/web/page.tsx";
import { guess, type Round, startRound, viewRound } from "../rules/round.ts";
import { parseWordList } from "../rules/word-list.ts";
import { Keyboard, Word } from "./board.tsx";
import { FamilyBar, FamilyList } from "./families.tsx";

const SAMPLES = 8;

/** The page. */
export function HowHangman(): JSX.Element {
  const [text, setText] = useState("this team look good eggs echo edge cool tree moon seed toad");
  const [guesses, setGuesses] = useState(["e"]);
  const round = useMemo(() => playOut(text, guesses), [text, guesses]);
  return (
    <>
      <h2>The host never picks a word</h2>
      <p>
        It keeps a list of every word that fits what it has said so far. Your guess sorts those into{" "}
        <b>families</b>: words that would show the same pattern. The host keeps the largest family,
        and answers as if it had meant one of those all along.
      </p>
      <section class="card stack" aria-label="Try it">
        <div class="field">
          <label for="words">Type some words of one length</label>
          <textarea
            id="words"
            rows={2}
            autoCorrect="off"
            autocapitalize="off"
            maxLength={20_000}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </div>
        {typeof round === "string" ? (
          <Problem text={round} />
        ) : (
          <Figure round={round} onGuess={(letter) => setGuesses([...guesses, letter])} />
        )}
        <button type="button" onClick={() => setGuesses([])}>
          Start again
        </button>
      </section>
      <p>
        It is never caught, because each answer is true of every word that it still holds. When you
        lose, it names any one of them.
      </p>
      <p>
        The largest family is not always the hardest. The <b>perfect</b> host searches the rest of
        the game, as a chess program does, and keeps a family from which you cannot win whenever it
        finds one.
      </p>
      <div class="row centred">
        <a class="button primary" href="#/hangman">
          Play Hangman
        </a>
      </div>
    </>
  );
}

function Figure({ round, onGuess }: { round: Round; onGuess(letter: string): void }): JSX.Element {
  const { list, length } = round.settings;
  const turn = round.turns.at(-1);
  const families = turn?.families
    .map((family) => ({
      ...family,
      samples: family.words.slice(0, SAMPLES),
      kept: family === turn.kept,
    }))
    .sort((a, b) => b.size - a.size);
  return (
    <>
      <Word pattern={round.position.pattern} />
      <Keyboard {...viewRound(round)} keys={alphabetOf(list.words(length))} onGuess={onGuess} />
      <p role="status">
        {turn
          ? `${turn.guess.toUpperCase()} sorts ${count(turn.before.candidates.length, "word")} into ${count(turn.families.length, "family", "families")}. The host keeps ${count(turn.kept.size, "word")}.`
          : `${count(round.position.candidates.length, "word")} of ${count(length, "letter")}. Guess a letter.`}
      </p>
      {families && <FamilyBar families={families} />}
      {families && <FamilyList families={families} most={12} />}
    </>
  );
}

/** The round on the commonest length after the guesses that are legal, or why there is none. */
function playOut(text: string, guesses: readonly string[]): Round | string {
  try {
    const list = parseWordList(text, "Your words");
    const length = best(list.lengths, (length) => [list.words(length).length]);
    return guesses.reduce(
      (round, letter) => {
        const next = guess(round, letter);
        return next.ok ? next.value : round;
      },
      startRound({ list, length, misses: LIMITS.misses, seed: "figure" }),
    );
  } catch (error) {
    return messageOf(error);
  }
}
