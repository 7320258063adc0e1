/** The end of a set: the score, the words, and the result to hand in. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { count } from "../../core/text/phrases.ts";
import { AgainButton } from "../../core/web/again.tsx";
import { Field } from "../../core/web/forms.tsx";
import { Share } from "../../core/web/share.tsx";
import type { SetSummary } from "../modes/result.ts";
import type { SetMove } from "../modes/set.ts";

interface SummaryProps {
  readonly summary: SetSummary;
  readonly name?: string;
  readonly isRetry: boolean;
  move(move: SetMove): unknown;
  /** What clears the result. It comes last, away from the finger that made the last guess. */
  readonly children: ComponentChildren;
}

/** The card that follows the last entry. */
export function Summary({ summary, isRetry, move, children, ...props }: SummaryProps): JSX.Element {
  const { solved, missed, firstScore, hints, text } = summary;
  const [name, setName] = useState(props.name ?? "");
  const sign = (text: string) => {
    setName(text);
    move({ type: "sign", text });
  };
  const notes = [
    isRetry && `This try: ${solved.length} of ${solved.length + missed.length}`,
    hints > 0 && count(hints, "hint"),
  ].filter(Boolean);
  return (
    <section class="card stack set-result">
      <h2 class="centred">
        {firstScore} solved{isRetry && " at the first try"}
      </h2>
      {notes.length > 0 && <p class="quiet centred">{notes.join(" · ")}</p>}
      <Entries label="Missed" tint="bad" texts={missed} />
      <Entries label="Solved" tint="good" texts={solved} />
      {missed.length > 0 && (
        <AgainButton onClick={() => move({ type: "retryMissed" })}>
          Try the missed ones again
        </AgainButton>
      )}
      <Field label="Your name, if you hand this in" value={name} onText={sign} />
      <Share label="Your result, to hand in" text={text} />
      {children}
    </section>
  );
}

function Entries(props: {
  label: string;
  tint: string;
  texts: readonly string[];
}): JSX.Element | null {
  return props.texts.length > 0 ? (
    <ul class={`entries ${props.tint}`} aria-label={props.label}>
      {props.texts.map((text) => (
        <li key={text} dir="auto">
          {text}
        </li>
      ))}
    </ul>
  ) : null;
}
