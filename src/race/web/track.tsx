/** A race under way: a lane for each thread, the slot, the strikes and the tree. */
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { AgainButton, GiveUpButton } from "../../core/web/again.tsx";
import { LineForm } from "../../core/web/forms.tsx";
import { useKeys } from "../../core/web/keys.ts";
import { Problem, useFocus } from "../../core/web/page.tsx";
import { commentOn } from "../rules/commentary.ts";
import { HARD, STRIKES, WORDS } from "../rules/race.ts";
import { type KeptRace, type RaceInPlay, useRace } from "./running.ts";
import { Tree } from "./tree.tsx";

const LONGEST_SLEEP = 7;
const COMMENTS_SHOWN = 4;

/** The race's screen. `leave` goes back to choosing words. */
export function Track({ from, leave }: { readonly from: KeptRace; leave(): void }): JSX.Element {
  const live = useRace(from);
  // The button that started the race may have been far down the page.
  useEffect(() => scrollTo(0, 0), []);
  const race = live.view;
  const { time, end } = race;
  const { builder, rogue, tie } = race.wakes;
  const comments = live.events
    .map((event, number) => ({ number, text: commentOn(event) }))
    .filter(({ text }) => text);
  const lastGrab = live.events.findLast((event) => event.event === "grab");
  const strikes = "✗".repeat(race.stolen.length) + "○".repeat(STRIKES - race.stolen.length);
  return (
    <div class="track">
      <div class="stack">
        <div class="card lanes">
          <Lane
            name="Builder"
            left={builder}
            span={LONGEST_SLEEP}
            score={`${race.built.length} of ${WORDS} words`}
          />
          <Lane
            name="Rogue"
            left={rogue}
            span={LONGEST_SLEEP}
            score={`${strikes} ${race.stolen.length} of ${STRIKES} strikes`}
            hidden={race.hard}
          />
          <Lane
            name="Monitor"
            left={end ? undefined : 1 - (time % 1)}
            span={1}
            score={race.hard ? `${race.timeLeft} s left` : `${Math.floor(time)} s gone`}
          />
        </div>
        <Problem text={live.problem} />
        {end ? (
          <Finish live={live} leave={leave} />
        ) : (
          <>
            <div class={race.slot ? "slot full" : "slot"}>
              <small>
                {live.paused
                  ? "Paused"
                  : tie
                    ? "Both wake together: a real race!"
                    : race.slot?.isSettling
                      ? "Settling…"
                      : "The slot"}
              </small>
              <b key={live.events.findLastIndex(({ event }) => event === "slot")}>
                {race.slot?.word ?? "empty"}
              </b>
              <small class={lastGrab?.thread === "rogue" ? "bad" : undefined}>
                {lastGrab
                  ? commentOn(lastGrab)
                  : race.hard
                    ? `Send a word a little over ${HARD.settle} s before the builder wakes.`
                    : "Send a word when the builder’s bar is the shorter."}
              </small>
            </div>
            <Controls live={live} />
          </>
        )}
      </div>
      <div class="stack">
        <Tree words={race.built} />
        <p class="quiet centred">
          The monitor is waiting for the root <code>{race.expected.slice(0, 6)}…</code>
        </p>
        <div class="commentary" role="log" aria-label="What happened">
          {comments.slice(-COMMENTS_SHOWN).map(({ number, text }) => (
            <p key={number}>{text}</p>
          ))}
        </div>
      </div>
    </div>
  );
}

function Lane(props: {
  name: string;
  left?: number;
  span: number;
  score: string;
  hidden?: boolean;
}): JSX.Element {
  const { name, left, span, score, hidden } = props;
  return (
    <div class={`lane ${name.toLowerCase()}`}>
      <b>{name}</b>
      <span key={score} class="score">
        {score}
      </span>
      <div class={hidden ? "fuse veiled" : "fuse"}>
        <i style={{ width: `${((left ?? 0) / span) * 100}%` }} />
      </div>
      <span class="count">{hidden ? "?" : left === undefined ? "–" : `${Math.ceil(left)} s`}</span>
    </div>
  );
}

function Controls({ live }: { live: RaceInPlay }): JSX.Element {
  const { view, offer, paused } = live;
  const { planned = [], built } = view;
  const words = planned.map((word, place) => ({ word, place }));
  const first = useFocus<HTMLButtonElement>();
  useKeys((key) => offer(planned[Number(key) - 1] ?? ""));
  return (
    <>
      <fieldset class="tokens" aria-label="Put a word in the slot" hidden={words.length === 0}>
        {words.map(({ word, place }) => (
          <button
            key={place}
            ref={place === 0 ? first : undefined}
            type="button"
            class={place === built.length ? "primary" : undefined}
            onClick={() => offer(word)}
          >
            <small>{place < built.length ? "✓" : place + 1}</small> {word}
          </button>
        ))}
      </fieldset>
      <LineForm
        label={words.length > 0 ? "Or type a word" : "Type a word"}
        button="Send"
        onSubmit={offer}
      />
      <div class="row centred">
        <button type="button" onClick={() => live.setPaused(!paused)}>
          {paused ? "Resume" : "Pause"}
        </button>
        <button type="button" data-repeats onClick={live.step}>
          Step 1 s
        </button>
        <GiveUpButton onAgreed={live.giveUp} />
      </div>
    </>
  );
}

function Finish({
  live: {
    view: { end, expected, explanation },
  },
  leave,
}: {
  live: RaceInPlay;
  leave(): void;
}): JSX.Element {
  const heading = useFocus<HTMLHeadingElement>();
  const root = end?.root;
  const reason = end?.reason;
  return (
    <section class="card stack tight">
      <h2 ref={heading} tabIndex={-1} class={end?.won ? "good" : "bad"}>
        {end?.won
          ? "You win!"
          : reason === "gave-up"
            ? "You gave up."
            : end && reason && commentOn({ ...end, reason })}
      </h2>
      {explanation.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {root && (
        <p class="quiet">
          The builder’s root: <code>{root}</code>
        </p>
      )}
      {root && (
        <p class="quiet">
          Your prediction: <code>{expected}</code>
        </p>
      )}
      <AgainButton focused={false} onClick={leave}>
        Race again
      </AgainButton>
    </section>
  );
}
