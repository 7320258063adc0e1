/** The player asks, and the fox answers. */

import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { AgainButton, GiveUpButton } from "../../core/web/again.tsx";
import { type Mood, Speech } from "../../core/web/fox.tsx";
import { useSettings } from "../../core/web/quick-store.ts";
import { randomHex } from "../../core/web/random-hex.ts";
import { type RoundInPlay, useRound } from "../../core/web/rounds/use-round.ts";
import type { AskerView, AskMove, ask as askMode, Offering } from "../modes/ask.ts";
import { ASK_HOSTS, HINT_PRICE, hostSchema } from "../modes/ask-hosts.ts";
import type { AskHost } from "../rules/ask/round.ts";
import { Frame, keyOf, type ModeProps } from "./frame.tsx";
import { TWENTY } from "./rounds.ts";
import { Question, Transcript, Turns } from "./steps.tsx";
import "./asking.css";

const askingSettings = v.object({ host: v.optional(hostSchema, "fair") });

const HEADINGS: Record<Offering, string> = {
  unsure: "Did you mean…",
  ideas: "You could ask…",
  list: "Here is all that I know.",
};

/** A round of "You ask". */
export function AskScreen({ place, chooseAgain }: ModeProps): JSX.Element {
  const [{ host }, choose] = useSettings("settings/asking", askingSettings);
  const nextHost = useRef(host);
  const round = useRound<typeof askMode>(TWENTY, "ask", keyOf(place), () => ({
    seed: randomHex(),
    deck: place.deck,
    host: nextHost.current,
  }));
  const { view } = round;
  const isUnderWay = view !== undefined && (view.status !== "playing" || view.steps.length > 0);
  const chooseHost = (host: AskHost) => {
    choose({ host });
    nextHost.current = host;
    if (!isUnderWay) round.restart();
  };
  return (
    <Frame
      place={place}
      round={round}
      settings={<Hosts chosen={host} isUnderWay={isUnderWay} onChoose={chooseHost} />}
    >
      <Conversation round={round}>
        <div class="row centred">
          <AgainButton onClick={chooseAgain ?? round.restart} />
        </div>
      </Conversation>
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

/** What the fox made of the last move. An answer comes under the very question that it answers. */
function Response(props: { view: AskerView; typed?: string; refusal?: string }): JSX.Element {
  const { view, typed, refusal } = props;
  const last = view.transcript.at(-1);
  const isAnswer = last && !refusal && !view.offering;
  const isYes = last?.answer === "yes" || last?.answer === "probably";
  const mood: Mood = isAnswer && !isYes ? "smug" : "calm";
  const isReworded = typed && !(isAnswer && typed === last.question);
  const quote = isReworded ? `“${typed}”` : undefined;
  const aside = isAnswer && view.steps.at(-1)?.hint ? "A hint" : quote;
  return (
    <div class="question">
      <Speech mood={mood}>
        <small class="typed">{aside ?? (last || view.offering ? "" : "Your turn to ask.")}</small>{" "}
        {isAnswer ? (
          <span key={view.steps.length} class="line">
            {last.question} <b class={isYes ? "good" : "bad"}>{last.answer}.</b>
          </span>
        ) : (
          <span key={refusal ?? view.offering} class={refusal ? "line refusal" : "line"}>
            {refusal ??
              (view.offering ? HEADINGS[view.offering] : `I am thinking of ${view.deck.subject}.`)}
          </span>
        )}
        {isAnswer && view.remark && <p class="remark">{view.remark}</p>}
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

interface HostsProps {
  readonly chosen: AskHost;
  readonly isUnderWay: boolean;
  onChoose(host: AskHost): void;
}

function Hosts({ chosen, isUnderWay, onChoose }: HostsProps): JSX.Element {
  return (
    <fieldset class="ask-hosts">
      <legend>{isUnderWay ? "Host of the next round" : "Host"}</legend>
      {Object.entries(ASK_HOSTS).map(([host, about]) => (
        <label key={host}>
          <input
            type="radio"
            name="host"
            checked={host === chosen}
            onChange={() => onChoose(host as AskHost)}
          />
          <strong>{host}</strong> <span class="quiet">{about}</span>
        </label>
      ))}
    </fieldset>
  );
}
