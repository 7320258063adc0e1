/** Runs a race on three Web Workers, and keeps it through a reload or a hidden tab. */

import { useEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { anyEntry, type Entry } from "../../core/history/entries.ts";
import { type Round, resumeMode } from "../../core/modes/round.ts";
import { addEntries, newStamp } from "../../core/web/history.ts";
import { messageOf } from "../../core/web/load.ts";
import { notifyHere } from "../../core/web/notices.tsx";
import { openQuickStore } from "../../core/web/quick-store.ts";
import {
  type RaceMove,
  type RaceView,
  race,
  runOnThreads,
  type ThreadedRace,
} from "../modes/race.ts";
import type { OwnerPlatform, RaceEvent } from "../rules/owner.ts";
import RaceWorker from "./worker.ts?worker&inline";

/** A race, with what the page keeps beside it. */
export interface KeptRace {
  readonly round: Round<RaceMove, RaceView>;
  readonly speed: number;
  readonly recorded: readonly Entry[];
}

/** A race on screen. */
export interface RaceInPlay {
  readonly view: RaceView;
  readonly events: readonly RaceEvent[];
  readonly paused: boolean;
  readonly problem?: string;
  offer(word: string): void;
  setPaused(paused: boolean): void;
  step(): void;
  giveUp(): void;
}

const RACE_KEY = "round/race";
/** The race as its mode saves it, with the page's own fields beside it. */
const races = openQuickStore(
  v.looseObject({
    speed: v.fallback(v.pipe(v.number(), v.gtValue(0)), 1),
    recorded: v.optional(v.array(anyEntry), []),
    id: v.optional(v.string()),
  }),
);
const REDRAW_MS = 100;

const platform: OwnerPlatform = {
  // Each worker's `performance` clock has an origin of its own.
  now: Date.now,
  spawn(name, onMessage, onDeath) {
    const worker = new RaceWorker({ name });
    worker.onmessage = (event) => onMessage(event.data);
    worker.onerror = (event) => onDeath(event.message ?? "it could not start");
    return { post: (message) => worker.postMessage(message), stop: () => worker.terminate() };
  },
};

/** The saved race, if there is one that can go on. */
export function loadRace(): KeptRace | undefined {
  const stored = races.peek(RACE_KEY);
  if (stored === undefined) return undefined;
  try {
    const round = resumeMode(race, stored, {});
    // An older race has no `recorded`, and wrote its entry under `id`.
    const recorded = round.record(stored.recorded, newStamp(stored.id));
    return { round, speed: stored.speed, recorded };
  } catch {
    notifyHere("Your last race could not go on. It was damaged.");
    return saveRace(undefined);
  }
}

/** Saves a race and its ending, or that there is no race. */
export function saveRace(kept: KeptRace | undefined): KeptRace | undefined {
  const next = kept && { ...kept, recorded: kept.round.record(kept.recorded, newStamp()) };
  const { speed = 1, recorded = [] } = next ?? {};
  const saved = next?.round.toJSON().round as object | undefined;
  races.change(
    RACE_KEY,
    () => saved && { ...saved, speed, recorded: recorded.map((entry) => ({ ...entry })) },
  );
  addEntries(recorded);
  return next;
}

/** Runs a race for as long as its screen is shown. One that is resumed starts paused. */
export function useRace(from: KeptRace): RaceInPlay {
  const [view, setView] = useState(from.round.view);
  const [events, setEvents] = useState<readonly RaceEvent[]>([]);
  const [paused, setPaused] = useState(view.time > 0 || view.wakes.builder !== undefined);
  const [isHidden, setHidden] = useState(document.hidden);
  const [problem, setProblem] = useState<string>();
  const running = useRef<ThreadedRace & { giveUp(): void }>(undefined);

  useEffect(() => {
    if (from.round.view.end) return;
    let kept = from;
    const save = (round = threads.round()) => {
      if (!kept.round.view.end) kept = saveRace({ ...kept, round }) ?? kept;
      setView(kept.round.view);
    };
    const onEvent = (event: RaceEvent) => {
      setEvents((events) => [...events, event]);
      save();
    };
    const threads = runOnThreads(from.round, platform, { speed: from.speed, onEvent });
    const giveUp = () => {
      threads.stop();
      const ended = threads.round().play({ type: "giveUp" });
      if (ended.ok) save(ended.value);
    };
    running.current = { ...threads, giveUp };
    const timer = setInterval(
      () => kept.round.view.end ?? setView(threads.round().view),
      REDRAW_MS,
    );
    threads.finished
      .catch((error) => setProblem(`${messageOf(error)}. Reload to carry on.`))
      .finally(() => clearInterval(timer));
    const onVisibility = () => {
      setHidden(document.hidden);
      // Effects wait for a frame, and a hidden tab draws none.
      if (document.hidden) threads.setPaused(true);
      save();
    };
    document.addEventListener("visibilitychange", onVisibility);
    return () => {
      document.removeEventListener("visibilitychange", onVisibility);
      threads.stop();
      save();
    };
  }, [from]);

  useEffect(() => running.current?.setPaused(paused || isHidden), [paused, isHidden]);

  return {
    view,
    events,
    paused,
    problem,
    setPaused,
    offer: (word) => running.current?.offer(word),
    giveUp: () => running.current?.giveUp(),
    step() {
      setPaused(true);
      running.current?.step();
    },
  };
}
