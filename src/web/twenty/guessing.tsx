/** The fox asks, and the player answers. */
import type { JSX } from "preact";
import { count } from "../../engine/text/phrases.ts";
import { ANSWERS, exchangeOf, wordsFor } from "../../engine/twenty/answers.ts";
import { nameIn, subjectOf } from "../../engine/twenty/built-in.ts";
import { type Answer, TURNS } from "../../engine/twenty/smart/round.ts";
import { type Mood, Speech } from "../parts/fox.tsx";
import { useKeys } from "../parts/keys.ts";
import { useFocus } from "../parts/page.tsx";
import type { RoundInPlay } from "../storage/round.ts";
import { table } from "./dealer.ts";
import { Debrief } from "./debrief.tsx";
import { Transcript, Turns } from "./steps.tsx";
import type { Guessing } from "./table.ts";

const KEYS = new Map<string, Answer>([
  ["y", "yes"],
  ["p", "probably"],
  ["?", "unknown"],
  ["d", "unknown"],
  ["b", "probably not"],
  ["n", "no"],
]);

interface GuessingProps {
  readonly view: Guessing;
  readonly move: RoundInPlay<Guessing>["move"];
  again(): void;
}

/** A round of smart or classic mode. */
export function GuessingGame({ view, move, again }: GuessingProps): JSX.Element {
  const isSmart = view.saved.mode === "smart";
  const isOver = view.status === "guessed" || view.status === "stumped";
  const choices: readonly Answer[] = isOver
    ? []
    : isSmart && view.status === "asking"
      ? ANSWERS
      : ["yes", "no"];
  const answer = (given: Answer) => move((saved) => table.answer(saved, given));
  useKeys((key) => {
    const given = KEYS.get(key.toLowerCase());
    if (given && choices.includes(given)) answer(given);
  });
  const next = useFocus<HTMLButtonElement>(
    isOver && (!isSmart || view.saved.debrief !== undefined),
  );
  const [mood, aside, line] = speechOf(view);
  return (
    <>
      {isSmart && <Turns used={view.turns} of={TURNS} />}
      <div class="question">
        <Speech mood={mood}>
          <small>{aside}</small>{" "}
          <span key={line} class="line">
            {line}
          </span>
        </Speech>
      </div>
      <div class="answers" hidden={isOver}>
        {choices.map((choice) => (
          <button
            key={choice}
            type="button"
            class={choice === "yes" || choice === "no" ? choice : undefined}
            onClick={() => answer(choice)}
          >
            {wordsFor(choice)}
          </button>
        ))}
      </div>
      {isOver && isSmart && <Debrief saved={view.saved} move={move} />}
      <div class="row centred">
        {isOver && (
          <button ref={next} type="button" class="primary" onClick={again}>
            Play again
          </button>
        )}
        {!isOver && isSmart && (
          <button
            type="button"
            class="plain"
            disabled={view.turns === 0}
            onClick={() => move(table.undo)}
          >
            Undo
          </button>
        )}
        {!isOver && (
          <button type="button" class="plain" disabled={view.turns === 0} onClick={again}>
            Start over
          </button>
        )}
      </div>
      <Transcript lines={view.steps.map((step) => exchangeOf(step, view.saved.deck))} />
    </>
  );
}

function speechOf(view: Guessing): [Mood, aside: string, line: string] {
  const number = `Question ${view.turns + 1}`;
  switch (view.status) {
    case "asking":
      if (view.turns === 0)
        return ["calm", `Think of ${subjectOf(view.saved.deck)}.`, view.question];
      return view.sureness > 0.4
        ? ["smug", `${number}. I have my suspicions.`, view.question]
        : ["calm", number, view.question];
    case "guessing":
      return [
        "smug",
        `${number}. I believe I have it.`,
        `Is it ${nameIn(view.saved.deck, view.item)}?`,
      ];
    case "guessed":
      return [
        "pleased",
        `In ${count(view.turns, "turn")}.`,
        `Got it: ${nameIn(view.saved.deck, view.item)}!`,
      ];
    case "stumped":
      return ["worried", "You win this one.", "I’m stumped."];
  }
}
