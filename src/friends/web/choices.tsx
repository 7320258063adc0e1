/** The choices that the forms for a challenge and for a seal share. */
import type { JSX } from "preact";
import { Choice } from "../../core/web/forms.tsx";
import type { Rules } from "../../merkle/rules/seal.ts";
import "./friends.css";

/** What players call each game. */
export const GAME_NAMES: Readonly<Record<Rules["game"], string>> = {
  hangman: "Hangman",
  twenty: "Twenty Questions",
};

/** The two games, side by side. */
export function GameChoice(props: {
  readonly game: Rules["game"];
  onChoose(game: Rules["game"]): void;
}): JSX.Element {
  return (
    <fieldset class="either" aria-label="Game">
      {(["hangman", "twenty"] as const).map((game) => (
        <button
          key={game}
          type="button"
          aria-pressed={game === props.game}
          onClick={() => props.onChoose(game)}
        >
          {GAME_NAMES[game]}
        </button>
      ))}
    </fieldset>
  );
}

/** A drop-down list of whole numbers. */
export function Numbers(props: {
  readonly label: string;
  readonly from: number;
  readonly to: number;
  readonly value: number;
  onChoose(value: number): void;
}): JSX.Element {
  const numbers = Array.from({ length: props.to - props.from + 1 }, (_, i) => `${props.from + i}`);
  return (
    <Choice
      label={props.label}
      value={`${props.value}`}
      options={numbers.map((number) => [number, number])}
      onChoose={(text) => props.onChoose(Number(text))}
    />
  );
}
