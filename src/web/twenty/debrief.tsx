/** After a smart round: what the item was, where player and deck differed, and a new question. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { answerFor, wordsFor } from "../../engine/twenty/answers.ts";
import { Field, LineForm } from "../parts/forms.tsx";
import type { RoundInPlay } from "../storage/round.ts";
import { table } from "./dealer.ts";
import type { Guessing, SavedGuessing } from "./table.ts";

interface DebriefProps {
  readonly saved: SavedGuessing;
  readonly move: RoundInPlay<Guessing>["move"];
}

/** Asks what it was if the fox is stumped, and then compares notes. */
export function Debrief({ saved, move }: DebriefProps): JSX.Element {
  if (!saved.debrief) return <Reveal saved={saved} move={move} />;
  const { item, isNew, differences, rival } = saved.debrief;
  return (
    <section class="card stack tight" aria-live="polite">
      <h2>
        {isNew
          ? `“${item}” is new to me`
          : differences.length > 0
            ? `Where we differ about ${item}`
            : `We agree about ${item}`}
      </h2>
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
      {saved.learn && (
        <p class="quiet">
          I will remember {saved.contrast ? "this round, and your question" : "this round"}.
        </p>
      )}
      {rival && !saved.contrast && <Contrast item={item} rival={rival} move={move} />}
    </section>
  );
}

function Reveal({ saved, move }: DebriefProps): JSX.Element {
  const [doubt, setDoubt] = useState<{ typed: string; name: string }>();
  const reveal = (item: string) => move((saved) => table.reveal(saved, item));
  const submit = async (text: string) => {
    const typed = text.trim().replace(/\s+/g, " ");
    const found = await table.lookUp(saved.deck, typed);
    if (found && !found.exact) setDoubt({ typed, name: found.name });
    else reveal(found?.name ?? typed);
  };
  return (
    <section class="card stack tight">
      <LineForm label="What was it?" button="Tell" focused onSubmit={submit} />
      <div class="row" aria-live="polite" hidden={!doubt}>
        {doubt && (
          <>
            <button type="button" onClick={() => reveal(doubt.name)}>
              I meant {doubt.name}
            </button>
            <button type="button" onClick={() => reveal(doubt.typed)}>
              No, {doubt.typed}
            </button>
          </>
        )}
      </div>
    </section>
  );
}

function Contrast({
  item,
  rival,
  move,
}: {
  item: string;
  rival: string;
  move: DebriefProps["move"];
}): JSX.Element {
  const [question, setQuestion] = useState("");
  const give = (answer: "yes" | "no") =>
    move((saved) => table.contrast(saved, { question: question.trim(), answer, rival }));
  return (
    <>
      <Field
        label={`What question would tell ${item} from ${rival}?`}
        value={question}
        onText={setQuestion}
      />
      <div class="row">
        {(["yes", "no"] as const).map((answer) => (
          <button
            key={answer}
            type="button"
            disabled={question.trim() === ""}
            onClick={() => give(answer)}
          >
            For {item}, {answer}
          </button>
        ))}
      </div>
    </>
  );
}
