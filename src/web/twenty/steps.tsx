/** A round's turns: how many are used, and what was said. */
import type { JSX } from "preact";
import "../styles/twenty.css";

/** A row of beads, one for each turn. */
export function Turns({ used, of }: { readonly used: number; readonly of: number }): JSX.Element {
  return (
    <div class="turns" role="img" aria-label={`${used} of ${of} turns used`}>
      {Array.from({ length: of }, (_, turn) => turn).map((turn) => (
        <i key={turn} class={turn < used ? "used" : undefined} />
      ))}
    </div>
  );
}

/** What was said, latest first. */
export function Transcript({
  lines,
}: {
  readonly lines: readonly { question: string; answer: string }[];
}): JSX.Element | null {
  if (lines.length === 0) return null;
  const numbered = lines.map((line, index) => ({ ...line, number: index + 1 }));
  return (
    <ol class="transcript" reversed aria-label="The round so far">
      {numbered.toReversed().map(({ number, question, answer }) => (
        <li key={number}>
          <span class="quiet" aria-hidden="true">
            {number}
          </span>
          <span>{question}</span>
          <b>{answer}</b>
        </li>
      ))}
    </ol>
  );
}
