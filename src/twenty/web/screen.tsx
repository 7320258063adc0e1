/** `#/twenty`, `#/twenty/classic` and `#/twenty/ask`. A deck's name may follow the mode. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ScreenProps } from "../../core/web/page.tsx";
import { roundKey } from "../../core/web/rounds/use-round.ts";
import { readSaved, writeSaved } from "../../core/web/saved.ts";
import { defaultDeck, OPENING_QUESTION, SUBJECTS } from "../modes/choices.ts";
import { AskScreen } from "./asking.tsx";
import { Frame, keyOf, type Place } from "./frame.tsx";
import { ClassicScreen, SmartScreen } from "./guessing.tsx";
import { Question } from "./steps.tsx";

const SCREENS = { smart: SmartScreen, classic: ClassicScreen, ask: AskScreen };

/** Twenty Questions. With no deck in its address, it asks which kind of thing is meant. */
export function TwentyScreen({ path: [part, named] }: ScreenProps): JSX.Element {
  const mode = part === "classic" || part === "ask" ? part : "smart";
  const chosenKey = `settings/deck/${mode}`;
  const [deck, setDeck] = useState(() => {
    const last = readSaved<string>(chosenKey) ?? defaultDeck(mode);
    const isUnderWay = mode === "classic" || readSaved(roundKey(keyOf({ mode, deck: last })));
    return named ?? (isUnderWay ? last : undefined);
  });
  const choose = (deck: string) => {
    writeSaved(chosenKey, deck);
    writeSaved(roundKey(keyOf({ mode, deck })), undefined);
    setDeck(deck);
  };
  if (deck === undefined) return <Opening mode={mode} choose={choose} />;
  const chooseAgain = () => {
    writeSaved(roundKey(keyOf({ mode, deck })), undefined);
    setDeck(undefined);
  };
  const Screen = SCREENS[mode];
  const isAsked = named === undefined && mode !== "classic";
  return <Screen place={{ mode, deck, named }} chooseAgain={isAsked ? chooseAgain : undefined} />;
}

function Opening({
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
    </Frame>
  );
}
