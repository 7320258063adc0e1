/** The fox asks, and the player answers: smart and classic mode. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { count } from "../../core/text/phrases.ts";
import { AgainButton } from "../../core/web/again.tsx";
import { Toggle } from "../../core/web/forms.tsx";
import type { Mood } from "../../core/web/fox.tsx";
import { useKeys } from "../../core/web/keys.ts";
import { useSettings } from "../../core/web/quick-store.ts";
import { randomHex } from "../../core/web/random-hex.ts";
import { type RoundInPlay, useRound } from "../../core/web/rounds/use-round.ts";
import type { classic } from "../modes/classic.ts";
import type { AnswerMove, GuesserView } from "../modes/guesser.ts";
import type { SmartGuesserView, smart } from "../modes/smart.ts";
import { wordsFor } from "../rules/answers.ts";
import type { Answer } from "../rules/steps.ts";
import { Debrief } from "./debrief.tsx";
import { Frame, keyOf, type ModeProps } from "./frame.tsx";
import { TWENTY } from "./rounds.ts";
import { Question, Transcript, Turns } from "./steps.tsx";

const guessingSettings = v.object({ learn: v.optional(v.boolean(), true) });

type View = GuesserView & Partial<SmartGuesserView> & Pick<SmartGuesserView, "moves">;
type Guessing = RoundInPlay<AnswerMove | { readonly type: "undo" | "giveUp" }, View>;

/** The fox looks smug once its favourite is this probable. */
const SUSPECTS = 0.4;

const KEYS = new Map<string, Answer>([
  ["y", "yes"],
  ["p", "probably"],
  ["?", "unknown"],
  ["d", "unknown"],
  ["b", "probably not"],
  ["n", "no"],
]);

/** The smart guesser. */
export function SmartScreen({ place, chooseAgain }: ModeProps): JSX.Element {
  const [{ learn }, choose] = useSettings("settings/guessing", guessingSettings);
  const round = useRound<typeof smart>(TWENTY, "twenty", keyOf(place), () => ({
    seed: randomHex(),
    deck: place.deck,
    learn,
  }));
  const { view, move } = round;
  // The setting holds for a round until that has taught its lesson.
  const isStale = view && !view.debrief && view.learns !== learn;
  useEffect(() => {
    if (isStale) move({ type: "learn", on: learn });
  }, [isStale]);
  const settings = (
    <Toggle label="Learn from my rounds" on={learn} onToggle={(learn) => choose({ learn })} />
  );
  return (
    <Frame place={place} round={round} settings={settings}>
      {view && (
        <>
          <Turns used={view.steps.length} of={view.turns} />
          <Exchange round={round} view={view} />
          {view.answers.length === 0 && <Debrief round={round} view={view} />}
          <Onward round={round} view={view} chooseAgain={chooseAgain} />
          <Transcript lines={view.transcript} />
        </>
      )}
    </Frame>
  );
}

/** The classroom algorithm. */
export function ClassicScreen({ place }: ModeProps): JSX.Element {
  const round = useRound<typeof classic>(TWENTY, "classic", keyOf(place), () => ({
    seed: randomHex(),
    deck: place.deck,
  }));
  const { view } = round;
  return (
    <Frame place={place} round={round}>
      {view && (
        <>
          <Exchange round={round} view={view} />
          <Onward round={round} view={view} />
          <Transcript lines={view.transcript} />
        </>
      )}
    </Frame>
  );
}

function Exchange({ round, view }: { round: Guessing; view: View }): JSX.Element {
  const answer = (answer: Answer) => round.move({ type: "answer", answer });
  useKeys((key) => {
    const given = KEYS.get(key.toLowerCase());
    if (given && view.answers.includes(given)) answer(given);
  });
  const [mood, aside, line] = speechOf(view);
  return (
    <>
      <Question mood={mood} aside={aside} line={line} item={view.item} />
      <div class="answers" hidden={view.answers.length === 0}>
        {view.answers.map((choice) => (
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
    </>
  );
}

/** The way to the next round, from the end of this one or from its middle, and the way back. */
function Onward({
  round,
  view,
  chooseAgain,
}: { round: Guessing; view: View } & Pick<ModeProps, "chooseAgain">): JSX.Element {
  const again = chooseAgain ?? round.restart;
  const isOver = view.answers.length === 0;
  const isBegun = view.steps.length > 0;
  const startOver = async () => {
    if (isBegun && !confirm("Start over? This round will count as one that I did not guess."))
      return;
    if (isBegun) await round.move({ type: "giveUp" });
    again();
  };
  return (
    <div class="row centred">
      {isOver && <AgainButton focused={!view.moves.includes("reveal")} onClick={again} />}
      {!isOver && (isBegun || chooseAgain) && (
        <button type="button" class="plain" onClick={startOver}>
          Start over
        </button>
      )}
      {view.isAtALoss && (
        <button type="button" class="plain" onClick={() => round.move({ type: "giveUp" })}>
          Claim the win
        </button>
      )}
      {view.moves.includes("undo") && (
        <button
          type="button"
          class="plain"
          data-repeats
          onClick={() => round.move({ type: "undo" })}
        >
          Undo
        </button>
      )}
    </div>
  );
}

function speechOf({
  status,
  question = "",
  item,
  steps,
  deck,
  answers,
  sureness = 0,
  isLate,
  remark,
  isAtALoss,
}: View): [Mood, aside: string, line: string] {
  const number = `Question ${steps.length + 1}`;
  const misgivings = [isAtALoss && "Nothing that I know fits.", remark].filter(Boolean).join(" ");
  if (misgivings) return [isAtALoss ? "worried" : "calm", `${number}. ${misgivings}`, question];
  switch (status) {
    case "asking":
      if (steps.length === 0) {
        const rule = answers.length === 2 ? " Here, one wrong answer throws me off." : "";
        return ["calm", `Think of ${deck.subject}.${rule}`, question];
      }
      return sureness > SUSPECTS
        ? ["smug", `${number}. I have my suspicions.`, question]
        : ["calm", number, question];
    case "guessing":
      return sureness > SUSPECTS
        ? ["smug", `${number}. I believe I have it.`, question]
        : ["calm", `${number}. A long shot.`, question];
    case "pleading":
      return ["worried", "My turns are up, so you win.", question];
    case "guessed": {
      const turns = `In ${count(steps.length, "turn")}${isLate ? ", so you still win" : ""}.`;
      return ["pleased", turns, `Got it: ${item?.spoken}!`];
    }
    case "stumped":
      return ["worried", "You win this one.", "I’m stumped."];
  }
}
