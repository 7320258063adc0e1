/** A round's turns: how many are used, and what was said. */
import type { JSX } from "preact";
import { type Mood, Speech } from "../../core/web/fox.tsx";
import type { ItemView } from "../modes/decks.ts";
import "./subjects.css";
import "./twenty.css";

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

interface QuestionProps {
  readonly mood: Mood;
  /** A small line over the question. */
  readonly aside: string;
  readonly line: string;
  /** The item that the line names. */
  readonly item?: ItemView;
}

/** The fox, with a question or an answer in large type. */
export function Question({ mood, aside, line, item }: QuestionProps): JSX.Element {
  return (
    <div class="question">
      <Speech mood={mood}>
        <small>{aside}</small>{" "}
        <span key={aside + line} class="line">
          {line}
        </span>
        {(item?.emoji || item?.about) && (
          <p class="about">
            {item.emoji && <span aria-hidden="true">{item.emoji}</span>} {item.about}
          </p>
        )}
      </Speech>
    </div>
  );
}

/** What was said, latest first. */
export function Transcript({
  lines,
}: {
  readonly lines: readonly { question: string; answer: string; note?: string }[];
}): JSX.Element | null {
  if (lines.length === 0) return null;
  const numbered = lines.map((line, index) => ({ ...line, number: index + 1 }));
  return (
    <ol class="transcript" reversed aria-label="The round so far">
      {numbered.toReversed().map(({ number, question, answer, note }) => (
        <li key={number}>
          <span class="quiet" aria-hidden="true">
            {number}
          </span>
          <span>
            {question} {note && <small class="quiet">{note}</small>}
          </span>
          <b>{answer}</b>
        </li>
      ))}
    </ol>
  );
}
