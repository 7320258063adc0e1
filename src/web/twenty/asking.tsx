/** The player asks, and the fox answers. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { exchangeOf } from "../../engine/twenty/answers.ts";
import { nameIn, subjectOf } from "../../engine/twenty/built-in.ts";
import { TURNS } from "../../engine/twenty/smart/round.ts";
import { Field } from "../parts/forms.tsx";
import { type Mood, Speech } from "../parts/fox.tsx";
import { useLoad } from "../parts/load.ts";
import { useFocus } from "../parts/page.tsx";
import type { RoundInPlay } from "../storage/round.ts";
import { table } from "./dealer.ts";
import { Transcript, Turns } from "./steps.tsx";
import type { Asking } from "./table.ts";

const SHOWN = 5;

interface AskingProps {
  readonly view: Asking;
  readonly move: RoundInPlay<Asking>["move"];
  again(): void;
}

/** A round of "you ask". */
export function AskingGame({ view, move, again }: AskingProps): JSX.Element {
  const isOver = view.status !== "playing";
  const next = useFocus<HTMLButtonElement>(isOver);
  const [mood, aside, line] = speechOf(view);
  return (
    <>
      <Turns used={view.steps.length} of={TURNS} />
      <div class="question">
        <Speech mood={mood}>
          <small>{aside}</small>{" "}
          <span key={view.steps.length} class="line">
            {line}
          </span>
        </Speech>
      </div>
      {isOver ? (
        <div class="row centred">
          <button ref={next} type="button" class="primary" onClick={again}>
            Play again
          </button>
        </div>
      ) : (
        <Finder view={view} move={move} />
      )}
      <Transcript lines={view.steps.map((step) => exchangeOf(step, view.saved.deck))} />
    </>
  );
}

function Finder({ view, move }: Omit<AskingProps, "again">): JSX.Element {
  const [typed, setTyped] = useState("");
  const [isFull, setFull] = useState(false);
  const { questions = [], item } =
    useLoad(() => table.search(view.saved, typed), [view.saved, typed]).value ?? {};
  const play = (chosen: Parameters<typeof table.ask>[1]) => {
    move((saved) => table.ask(saved, chosen));
    setTyped("");
    setFull(false);
  };
  const submit = async (event: Event) => {
    event.preventDefault();
    // The list on screen may be a keystroke behind.
    const found = typed.trim() ? await table.search(view.saved, typed) : undefined;
    const [question] = found?.questions ?? [];
    // "fly" may be a question or a guess, and then only a tap can say which.
    if (found?.item && !question) play({ item: found.item });
    else if (question && !found?.item) play({ question });
  };
  return (
    <form class="stack tight finder" onSubmit={submit}>
      <Field
        label="Find a question, or name your guess"
        placeholder="water, stripes, otter…"
        value={typed}
        onText={setTyped}
      />
      {item && (
        <button type="button" class="primary" onClick={() => play({ item })}>
          Guess: {item}
        </button>
      )}
      {(isFull ? questions : questions.slice(0, SHOWN)).map((question) => (
        <button key={question} type="button" onClick={() => play({ question })}>
          {question}
        </button>
      ))}
      {typed.trim() && !item && questions.length === 0 && (
        <p class="quiet" role="status">
          I have no such question or name. Try other words.
        </p>
      )}
      <div class="row centred">
        {questions.length > SHOWN && !isFull && (
          <button type="button" class="plain" onClick={() => setFull(true)}>
            Show all {questions.length}
          </button>
        )}
        <button type="button" class="plain" onClick={() => play("give up")}>
          Give up
        </button>
      </div>
    </form>
  );
}

function speechOf({
  status,
  item = "",
  steps,
  saved,
}: Asking): [Mood, aside: string, line: string] {
  if (status === "won") return ["worried", "You win.", `Yes, it is ${nameIn(saved.deck, item)}!`];
  if (status === "lost") return ["pleased", "You lose.", `It was ${nameIn(saved.deck, item)}.`];
  const last = steps.at(-1);
  if (!last) return ["calm", "Your turn to ask.", `I am thinking of ${subjectOf(saved.deck)}.`];
  const { question, answer } = exchangeOf(last, saved.deck);
  return [
    answer === "yes" ? "calm" : "smug",
    question,
    `${answer.charAt(0).toUpperCase()}${answer.slice(1)}.`,
  ];
}
