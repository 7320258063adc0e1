/** A race under way: a lane for each thread, the slot, the strikes and the tree. */
import type { JSX } from "preact";
import { commentOn, firstDifference } from "../../engine/race/commentary.ts";
import { countdowns } from "../../engine/race/owner.ts";
import { isFresh, STRIKES, secondsLeft, WORDS } from "../../engine/race/rules.ts";
import { LineForm } from "../parts/forms.tsx";
import { useKeys } from "../parts/keys.ts";
import { Problem, useFocus } from "../parts/page.tsx";
import { type RaceInPlay, type SavedRace, useRace } from "./running.ts";
import { Tree } from "./tree.tsx";

const LONGEST_SLEEP = 7;
const COMMENTS_SHOWN = 4;

/** The race's screen. `leave` goes back to choosing words. */
export function Track({ from, leave }: { readonly from: SavedRace; leave(): void }): JSX.Element {
  const live = useRace(from);
  const { race, time } = live.snapshot;
  const { builder, rogue, tie } = countdowns(
    live.end ? { ...live.snapshot, wakes: {} } : live.snapshot,
  );
  const isSettling = isFresh(race, time);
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
            left={live.end ? undefined : 1 - (time % 1)}
            span={1}
            score={race.hard ? `${secondsLeft(time)} s left` : `${Math.floor(time)} s gone`}
          />
        </div>
        <Problem text={live.problem} />
        {live.end ? (
          <Finish live={live} leave={leave} />
        ) : (
          <>
            <div class={race.slot ? "slot full" : "slot"}>
              <small>
                {live.paused
                  ? "Paused"
                  : tie
                    ? "Both wake together: a real race!"
                    : isSettling
                      ? "Settling…"
                      : "The slot"}
              </small>
              <b key={race.slot?.since}>{race.slot?.word ?? "empty"}</b>
              <small class={lastGrab?.thread === "rogue" ? "bad" : undefined}>
                {lastGrab
                  ? commentOn(lastGrab)
                  : race.hard
                    ? "Send a word just before the builder can take it."
                    : "Send a word when the builder’s bar is the shorter."}
              </small>
            </div>
            <Controls live={live} leave={leave} />
          </>
        )}
      </div>
      <div class="stack">
        <Tree words={race.built} />
        <p class="quiet centred">
          You expect <code>{race.expected.slice(0, 6)}…</code>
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

function Controls({ live, leave }: { live: RaceInPlay; leave(): void }): JSX.Element {
  const { planned = [], snapshot, offer, paused } = live;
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
            class={place === snapshot.race.built.length ? "primary" : undefined}
            onClick={() => offer(word)}
          >
            <small>{place < snapshot.race.built.length ? "✓" : place + 1}</small> {word}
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
        <button type="button" class="plain" onClick={leave}>
          Give up
        </button>
      </div>
    </>
  );
}

function Finish({
  live: { end, snapshot, planned },
  leave,
}: {
  live: RaceInPlay;
  leave(): void;
}): JSX.Element {
  const heading = useFocus<HTMLHeadingElement>();
  const { built, root, expected } = snapshot.race;
  return (
    <section class="card stack tight">
      <h2 ref={heading} tabIndex={-1} class={end?.won ? "good" : "bad"}>
        {end?.won ? "You win!" : end && commentOn(end)}
      </h2>
      {end?.reason === "mismatch" && planned && <p>{firstDifference(built, planned)}</p>}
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
      <button type="button" class="primary" onClick={leave}>
        Race again
      </button>
    </section>
  );
}
