/** After a smart round: what the item was, where player and deck differed, and a new question. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Field, LineForm } from "../../core/web/forms.tsx";
import { Problem } from "../../core/web/page.tsx";
import type { RoundInPlay } from "../../core/web/rounds/use-round.ts";
import { otherDecks } from "../modes/choices.ts";
import type { SmartGuesserView, SmartMove } from "../modes/smart.ts";
import { answerFor, wordsFor } from "../rules/answers.ts";
import { TWENTY } from "./rounds.ts";

interface DebriefProps {
  readonly round: RoundInPlay<SmartMove, SmartGuesserView>;
  readonly view: SmartGuesserView;
}

/** Asks what it was if the fox is stumped, and then compares notes. */
export function Debrief({ round, view }: DebriefProps): JSX.Element {
  if (!view.debrief) return <Reveal round={round} view={view} />;
  const { item, isNew, differences, elsewhere, question } = view.debrief;
  if (elsewhere) {
    return (
      <p class="card" role="status">
        I know {item}, but in my {elsewhere} deck. Choose that one next time, and I may find it.
      </p>
    );
  }
  const comparison = differences.length > 0 ? "Where we differ" : "We agree";
  return (
    <section class="card stack tight" aria-live="polite">
      <h2>{isNew ? `“${item}” is new to me` : `${comparison} about ${item}`}</h2>
      {differences.length > 0 && (
        <ul class="checks">
          {differences.map(({ question, answer, share }) => (
            <li key={question}>
              <span>{question}</span>
              <span>
                You: <b>{wordsFor(answer)}</b>. My deck: <b>{wordsFor(answerFor(share))}</b>.
              </span>
            </li>
          ))}
        </ul>
      )}
      {view.learns && (
        <p class="quiet">
          {round.isStored
            ? `I will remember this round${question ? ", and your question" : ""}.`
            : "I cannot save this round, so I will forget it when you leave."}
        </p>
      )}
      {view.moves.includes("contrast") && <Contrast round={round} view={view} />}
    </section>
  );
}

function Reveal({ round: { move, problem }, view: { deck, doubt } }: DebriefProps): JSX.Element {
  const reveal = async (text: string) => {
    // A deck that cannot be fetched, as when offline, is simply not looked in.
    await Promise.allSettled(otherDecks(deck.name).map(TWENTY.send));
    move({ type: "reveal", text });
  };
  return (
    <section class="card stack tight">
      <LineForm label="What was it?" button="Tell" focused onSubmit={reveal} />
      <Problem text={problem} />
      <div class="row" aria-live="polite" hidden={!doubt}>
        {doubt && (
          <>
            <button
              type="button"
              class="primary"
              onClick={() => move({ type: "meant", yes: true })}
            >
              I meant {doubt.item.spoken}
              {doubt.item.about && `, ${doubt.item.about}`}
            </button>
            <button type="button" onClick={() => move({ type: "meant", yes: false })}>
              No, I meant mine: {doubt.typed}
            </button>
          </>
        )}
      </div>
    </section>
  );
}

function Contrast({ round: { move, problem }, view }: DebriefProps): JSX.Element {
  const [question, setQuestion] = useState("");
  const { item, rival } = view.debrief ?? {};
  return (
    <>
      <Field
        label={`What question would tell ${item} from ${rival}?`}
        value={question}
        onText={setQuestion}
      />
      <Problem text={problem} />
      <div class="row">
        {["yes", "no"].map((answer) => (
          <button
            key={answer}
            type="button"
            disabled={question.trim() === ""}
            onClick={() => move({ type: "contrast", question, answer })}
          >
            For {item}, {answer}
          </button>
        ))}
      </div>
    </>
  );
}
