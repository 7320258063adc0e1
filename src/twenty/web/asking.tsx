/** The player asks, and the fox answers. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { AgainButton, GiveUpButton } from "../../core/web/again.tsx";
import { Speech } from "../../core/web/fox.tsx";
import { randomHex } from "../../core/web/random-hex.ts";
import { type RoundInPlay, useRound } from "../../core/web/rounds/use-round.ts";
import type { AskerView, ask as askMode } from "../modes/ask.ts";
import { HINT_PRICE } from "../modes/ask-hosts.ts";
import type { AskMove } from "../modes/ask-moves.ts";
import type { Offering } from "../modes/ask-saved.ts";
import { Hosts, useHost } from "./ask-hosts.tsx";
import { Frame, keyOf, type ModeProps } from "./frame.tsx";
import { TWENTY } from "./rounds.ts";
import { Question, Transcript, Turns } from "./steps.tsx";
import "./asking.css";

const HEADINGS: Record<Offering, string> = {
  unsure: "Did you mean…",
  ideas: "You could ask…",
  list: "Here is all that I know.",
};

/** A round of "You ask". The host can be changed until the first question. */
export function AskScreen({ place, chooseAgain }: ModeProps): JSX.Element {
  const [host, chooseHost] = useHost();
  const round = useRound<typeof askMode>(TWENTY, "ask", keyOf(place), () => ({
    seed: randomHex(),
    deck: place.deck,
    host,
  }));
  const { view } = round;
  const isOpening = view?.status === "playing" && view.steps.length === 0;
  const isStale = isOpening && view.host !== host;
  useEffect(() => {
    if (isStale) round.restart();
  }, [isStale]);
  const hosts = (legend: string) => <Hosts legend={legend} chosen={host} onChoose={chooseHost} />;
  return (
    <Frame place={place} round={round} settings={!isOpening && hosts("Host of the next round")}>
      <Conversation round={round}>
        <div class="row centred">
          <AgainButton onClick={chooseAgain ?? round.restart} />
        </div>
      </Conversation>
      {isOpening && hosts("Host")}
    </Frame>
  );
}

/** The round itself, for any page. `children` follow its ending. */
export function Conversation(props: {
  readonly round: RoundInPlay<AskMove, AskerView>;
  readonly children: ComponentChildren;
}): JSX.Element | null {
  const { round, children } = props;
  const { view, problem } = round;
  const [typed, setTyped] = useState<string>();
  const move = (move: AskMove, words?: string) => round.move(move).then(() => setTyped(words));
  if (!view) return null;
  return (
    <div class="asking stack">
      <Turns used={view.turnsUsed} of={view.turnsUsed + view.turnsLeft} />
      {view.status === "playing" ? (
        <>
          <Response view={view} typed={typed} refusal={problem} />
          <Controls view={view} offers={problem ? [] : view.offers} move={move} />
        </>
      ) : (
        <>
          <Ending view={view} />
          {children}
        </>
      )}
      <Transcript lines={view.transcript} />
    </div>
  );
}

/** What the fox made of the last move. The answer in large type is to the player's own question. */
function Response(props: { view: AskerView; typed?: string; refusal?: string }): JSX.Element {
  const { view, typed, refusal } = props;
  const { reply, offering, yours = "yes" } = view;
  if (!reply || refusal) {
    const line = offering ? HEADINGS[offering] : `I am thinking of ${view.deck.subject}.`;
    const aside = refusal || offering ? typed && `“${typed}”` : "Your turn to ask.";
    return (
      <div class="question">
        <Speech mood="calm">
          <small class="typed">{aside}</small>{" "}
          <span key={refusal ?? offering} class={refusal ? "line refusal" : "line"}>
            {refusal ?? line}
          </span>
        </Speech>
      </div>
    );
  }
  const isYes = reply.answer === "yes" || reply.answer === "probably";
  const isKnown = yours !== "unknown";
  return (
    <div class="question">
      <Speech mood={isKnown && !isYes ? "smug" : "calm"}>
        {!reply.isFree && view.steps.at(-1)?.hint && <small class="typed">A hint</small>}{" "}
        <span key={reply.question} class="line">
          {reply.question}{" "}
          {isKnown ? (
            <b class={isYes ? "good" : "bad"}>{reply.answer}.</b>
          ) : (
            <b class="quiet">I can’t say.</b>
          )}
        </span>
        {view.remark && <p class="remark">{view.remark}</p>}
        {reply.note && <p class={isKnown ? "remark quiet" : "remark"}>{reply.note}</p>}
      </Speech>
    </div>
  );
}

interface ControlsProps {
  readonly view: AskerView;
  readonly offers: readonly string[];
  move(move: AskMove, typed?: string): void;
}

function Controls({ view, offers, move }: ControlsProps): JSX.Element {
  const [text, setText] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const submit = (event: Event) => {
    event.preventDefault();
    if (text.trim() !== "") move({ type: "say", text }, text.trim());
    setText("");
  };
  const take = (event: MouseEvent, number: number) => {
    move({ type: "say", text: `${number}` });
    // The button is about to go. A keyboard needs somewhere to carry on, but a finger does not.
    if (event.detail === 0) field.current?.focus();
    else scrollTo(0, 0);
  };
  return (
    <div class="stack tight">
      {offers.length > 0 && (
        <div class={`offers ${view.offering}`}>
          {offers.map((offer, index) => (
            <button key={offer} type="button" onClick={(event) => take(event, index + 1)}>
              {offer}
            </button>
          ))}
        </div>
      )}
      <form onSubmit={submit}>
        <input
          ref={field}
          type="text"
          aria-label="Your question or guess"
          placeholder="Ask a yes-or-no question"
          autocomplete="off"
          autoCorrect="off"
          enterKeyHint="send"
          maxLength={8192}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="primary">
          Ask
        </button>
      </form>
      <div class="row centred aids">
        {view.offering === "ideas" && offers.length > 0 ? (
          <button type="button" class="plain" onClick={() => move({ type: "list" })}>
            All questions
          </button>
        ) : (
          <button type="button" class="plain" onClick={() => move({ type: "ideas" })}>
            What can I ask?
          </button>
        )}
        <button
          type="button"
          class="plain"
          disabled={!view.canHint}
          onClick={() => move({ type: "hint" })}
        >
          Hint ({HINT_PRICE} turns)
        </button>
        <GiveUpButton onAgreed={() => move({ type: "giveUp" })} />
      </div>
    </div>
  );
}

function Ending({ view }: { view: AskerView }): JSX.Element {
  const { item, status, afterword } = view;
  return (
    <>
      {status === "won" ? (
        <Question
          mood="worried"
          aside="You win."
          line={`Yes, it is ${item?.spoken}!`}
          item={item}
        />
      ) : (
        <Question mood="pleased" aside="You lose." line={`It was ${item?.spoken}.`} item={item} />
      )}
      {afterword.map((line) => (
        <p key={line} class="centred">
          {line}
        </p>
      ))}
    </>
  );
}
