/** The Merkle Race: on real threads where a front end lends them, or a second at a time. */

import * as v from "valibot";
import { accept, InputError, type Result, reject, unwrap } from "../../core/errors.ts";
import { flag, seed } from "../../core/modes/checks.ts";
import type { Mode } from "../../core/modes/mode.ts";
import { type Round, resumeMode } from "../../core/modes/round.ts";
import { seededRandom } from "../../core/random.ts";
import { type Infer, texts } from "../../core/schemas.ts";
import { merkleRoot } from "../../merkle/rules/root.ts";
import { adviceOnRoot, firstDifference } from "../rules/commentary.ts";
import { raceEntry } from "../rules/entry.ts";
import {
  countdowns,
  type OwnerPlatform,
  ownRace,
  type RaceEvent,
  type RunningRace,
  type RunOptions,
} from "../rules/owner.ts";
import {
  drawSleep,
  grab,
  isFresh,
  isSettled,
  judge,
  offer,
  publish,
  type Race,
  readRaceWord,
  secondsLeft,
  startRace,
  WORDS,
} from "../rules/race.ts";

const setupSchema = v.strictObject({
  words: v.optional(v.pipe(texts, v.length(WORDS))),
  root: v.optional(v.string()),
  hard: flag,
  /** Fixes the sleeps. A race that is moved on by `wait` needs one. */
  seed: v.optional(seed),
});

/** How a race is set up: with the four words that will be sent, or else their root. */
export type RaceSetup = Infer<typeof setupSchema>;

const moveSchema = v.variant("type", [
  v.object({ type: v.literal("offer"), word: v.string() }),
  v.object({ type: v.picklist(["wait", "giveUp"]) }),
]);

/** A move of the race. `wait` lets one second pass, in place of the threads. */
export type RaceMove = Infer<typeof moveSchema>;

/** What the player sees of a race. */
export interface RaceView {
  readonly status: "playing" | "won" | "lost";
  readonly expected: string;
  /** The words behind it, unless it was pasted. */
  readonly planned?: readonly string[];
  readonly hard: boolean;
  /** Seconds since the start, and those that a hard race has left. */
  readonly time: number;
  readonly timeLeft?: number;
  readonly slot?: { readonly word: string; readonly isSettling: boolean };
  /** Whether words are still being taken. */
  readonly isOpen: boolean;
  readonly built: readonly string[];
  readonly stolen: readonly string[];
  /** The seconds until each thread wakes. Hard mode hides the rogue's. */
  readonly wakes: { readonly builder?: number; readonly rogue?: number; readonly tie: boolean };
  readonly end?: Ending;
  /** Why the roots differ, or how to find out. */
  readonly explanation: readonly string[];
}

const time = v.optional(v.number());
const savedSchema = v.object({
  snapshot: v.object({
    race: v.object({
      expected: v.string(),
      hard: v.boolean(),
      slot: v.nullable(v.object({ word: v.string(), since: v.number() })),
      built: texts,
      stolen: texts,
      root: v.nullable(v.string()),
    }),
    time: v.number(),
    wakes: v.object({ builder: time, rogue: time }),
  }),
  planned: v.optional(texts),
  seed: v.optional(seed),
  end: v.optional(
    v.object({
      event: v.literal("end"),
      won: v.boolean(),
      reason: v.picklist(["match", "mismatch", "strikes", "timeout", "gave-up"]),
      root: v.nullable(v.string()),
    }),
  ),
});

type Saved = Infer<typeof savedSchema>;
type Ending = NonNullable<Saved["end"]>;

/** The race. */
export const race: Mode<RaceSetup, Saved, Saved, RaceMove, RaceView> = {
  name: "race",
  title: "Merkle Race",
  game: { title: "Merkle Race", rounds: raceEntry },
  command: "race",
  counting: {
    recordedAs: ["classic", "hard"],
    rowOf: ({ mode }) => ({ name: mode, title: mode === "hard" ? "Hard mode" : "Classic" }),
  },
  schemas: { setup: setupSchema, saved: savedSchema, move: moveSchema },
  begin({ words, root, hard, seed }) {
    if ((words === undefined) === (root === undefined))
      throw new InputError('A race needs either four "words" or their "root".');
    const planned = words?.map((word, i) => unwrap(readRaceWord(word), `Word ${i + 1}`));
    const start = startRace(root ?? merkleRoot(planned ?? []), hard);
    return { snapshot: { race: start, time: 0, wakes: {} }, planned, seed };
  },
  restore: (saved) => saved,
  play(saved, move) {
    const { snapshot } = saved;
    if (saved.end) return reject("over", "The race is over.");
    if (move.type === "offer") {
      const next = offer(snapshot.race, move.word, snapshot.time);
      return next.ok ? accept({ ...saved, snapshot: { ...snapshot, race: next.value } }) : next;
    }
    if (move.type === "wait") return waitOneSecond(saved);
    return accept({ ...saved, end: { event: "end", won: false, reason: "gave-up", root: null } });
  },
  view({ snapshot, planned, end }) {
    const { race, time } = snapshot;
    const { expected, hard, built, stolen, slot } = race;
    return {
      status: end ? (end.won ? "won" : "lost") : "playing",
      ...{ expected, planned, hard, time, built, stolen, end },
      timeLeft: hard ? secondsLeft(time) : undefined,
      slot: slot ? { word: slot.word, isSettling: isFresh(race, time) } : undefined,
      isOpen: !end && !isSettled(race, time),
      wakes: countdowns(end ? { ...snapshot, wakes: {} } : snapshot),
      explanation: end?.reason === "mismatch" ? explain(race, planned) : [],
    };
  },
  entries({ snapshot: { race }, end }) {
    if (!end) return [];
    const [{ expected, built, stolen }, { reason, won }] = [race, end];
    const mode = race.hard ? "hard" : "classic";
    return [{ kind: "race", mode, expected, built, stolen, reason, won }];
  },
  save: (saved) => saved,
};

/** A race whose three threads are running. */
export interface ThreadedRace extends RunningRace {
  /** The round at this moment. */
  round(): Round<RaceMove, RaceView>;
}

/** Carries a race on with real threads. */
export function runOnThreads(
  from: Round<RaceMove, RaceView>,
  platform: OwnerPlatform,
  { speed, onEvent }: Omit<RunOptions, "seed">,
): ThreadedRace {
  let saved = from.toJSON().round as Saved;
  const hear = (event: RaceEvent) => {
    if (event.event === "end") saved = { ...saved, end: event };
    onEvent?.(event);
  };
  const running = ownRace(saved.snapshot, { seed: saved.seed, speed, onEvent: hear }, platform);
  const round = () => resumeMode(race, { ...saved, snapshot: running.snapshot() }, {});
  return { ...running, round };
}

/** The first wrong word, or for a pasted root the calculator's advice. */
function explain({ built, expected }: Race, planned: readonly string[] | undefined): string[] {
  return planned ? [firstDifference(built, planned) ?? []].flat() : adviceOnRoot(expected, built);
}

/** Does what the three threads would. On a tie, the seed decides who is first. */
function waitOneSecond(saved: Saved): Result<Saved> {
  if (saved.seed === undefined) return reject("no-seed", 'To wait, a race needs a "seed".');
  const time = Math.floor(saved.snapshot.time) + 1;
  const random = seededRandom(`${saved.seed}/${time}`);
  const wakes = { ...saved.snapshot.wakes };
  let { race } = saved.snapshot;
  const threads = ["builder", "rogue"] as const;
  for (const thread of random() < 0.5 ? threads : threads.toReversed()) {
    const wakeAt = wakes[thread] ?? time - 1 + drawSleep(random);
    const grabbed = wakeAt <= time ? grab(race, thread, time) : undefined;
    if (grabbed?.ok) race = grabbed.value.race;
    wakes[thread] = grabbed ? time + drawSleep(random) : wakeAt;
  }
  if (race.built.length === WORDS) race = publish(race, merkleRoot(race.built));
  const reason = judge(race, time);
  const end =
    reason && ({ event: "end", won: reason === "match", reason, root: race.root } as const);
  return accept({ ...saved, snapshot: { race, time, wakes }, end });
}
