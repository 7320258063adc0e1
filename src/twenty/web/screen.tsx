/** `#/twenty`, `#/twenty/classic` and `#/twenty/ask`. A deck's name may follow the mode. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import type { ScreenProps } from "../../core/web/page.tsx";
import { openQuickStore } from "../../core/web/quick-store.ts";
import { dropRound, roundNamed } from "../../core/web/rounds/stores.ts";
import { defaultDeck, OPENING_QUESTION, SUBJECTS } from "../modes/choices.ts";
import { HostChoice } from "./ask-hosts.tsx";
import { AskScreen } from "./asking.tsx";
import { Frame, keyOf, type Place } from "./frame.tsx";
import { ClassicScreen, SmartScreen } from "./guessing.tsx";
import { Question } from "./steps.tsx";

const lastDecks = openQuickStore(v.string());

const SCREENS = { smart: SmartScreen, classic: ClassicScreen, ask: AskScreen };

/** Twenty Questions. With no deck in its address, it asks which kind of thing is meant. */
export function TwentyScreen({ path: [part, named] }: ScreenProps): JSX.Element {
  const mode = part === "classic" || part === "ask" ? part : "smart";
  const chosenKey = `settings/deck/${mode}`;
  const [deck, setDeck] = useState(() => {
    const last = lastDecks.peek(chosenKey) ?? defaultDeck(mode);
    const isUnderWay = mode === "classic" || roundNamed(keyOf({ mode, deck: last }));
    return named ?? (isUnderWay ? last : undefined);
  });
  const choose = (deck: string) => {
    lastDecks.change(chosenKey, () => deck);
    // A half-played round on that deck is taken up. Only one that has been counted makes way.
    if (roundNamed(keyOf({ mode, deck }))?.recorded.length) dropRound(keyOf({ mode, deck }));
    setDeck(deck);
  };
  if (deck === undefined) return <SubjectChoice mode={mode} choose={choose} />;
  const chooseAgain = () => {
    dropRound(keyOf({ mode, deck }));
    setDeck(undefined);
  };
  const Screen = SCREENS[mode];
  const isAsked = named === undefined && mode !== "classic";
  return <Screen place={{ mode, deck, named }} chooseAgain={isAsked ? chooseAgain : undefined} />;
}

function SubjectChoice({
  mode,
  choose,
}: {
  mode: Place["mode"];
  choose(deck: string): void;
}): JSX.Element {
  const [aside, line] =
    mode === "ask"
      ? ["Your turn to ask.", "What shall I think of?"]
      : ["Think of anything at all.", OPENING_QUESTION];
  return (
    <Frame place={{ mode, deck: "" }}>
      <Question mood="calm" aside={aside} line={line} />
      <div class="subjects">
        {SUBJECTS.map(({ deck, label, emoji }) => (
          <button key={deck} type="button" onClick={() => choose(deck)}>
            <span aria-hidden="true">{emoji}</span>
            {label}
          </button>
        ))}
      </div>
      {mode === "ask" && <HostChoice />}
    </Frame>
  );
}
