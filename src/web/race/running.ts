/** Runs a race on three Web Workers, and keeps it through a reload or a hidden tab. */
import { useEffect, useRef, useState } from "preact/hooks";
import { raceEntry } from "../../engine/history/entries.ts";
import {
  type OwnerPlatform,
  ownRace,
  type RaceEnd,
  type RaceEvent,
  type RunningRace,
  type Snapshot,
} from "../../engine/race/owner.ts";
import { messageOf } from "../parts/load.ts";
import { remember } from "../storage/history.ts";
import { writeSaved } from "../storage/saved.ts";
import RaceWorker from "./worker.ts?worker&inline";

/** Where the race in progress is saved. */
export const RACE_KEY = "round/race";

/** A race as it is stored. */
export interface SavedRace {
  readonly id: string;
  readonly snapshot: Snapshot;
  readonly speed: number;
  /** The words behind the expected root, unless that was pasted. */
  readonly planned?: readonly string[];
  readonly end?: RaceEnd;
}

/** A race on screen. */
export interface RaceInPlay extends SavedRace {
  readonly events: readonly RaceEvent[];
  readonly paused: boolean;
  readonly problem?: string;
  offer(word: string): void;
  setPaused(paused: boolean): void;
  step(): void;
}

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

/** Runs a saved race for as long as its screen is shown. One that is resumed starts paused. */
export function useRace(from: SavedRace): RaceInPlay {
  const [saved, setSaved] = useState(from);
  const [events, setEvents] = useState<readonly RaceEvent[]>([]);
  const [paused, setPaused] = useState(
    from.snapshot.time > 0 || Object.keys(from.snapshot.wakes).length > 0,
  );
  const [isHidden, setHidden] = useState(document.hidden);
  const [problem, setProblem] = useState<string>();
  const running = useRef<RunningRace>(undefined);

  useEffect(() => {
    if (from.end) return;
    let end: RaceEnd | undefined;
    const current = () => ({ ...from, snapshot: race.snapshot(), end });
    const save = () => writeSaved(RACE_KEY, current());
    const onEvent = (event: RaceEvent) => {
      if (event.event === "end") end = event;
      setEvents((events) => [...events, event]);
      setSaved(current());
      save();
    };
    const race = ownRace(from.snapshot, { speed: from.speed, onEvent }, platform);
    running.current = race;
    const timer = setInterval(() => setSaved(current()), REDRAW_MS);
    race.finished
      .catch((error) => setProblem(`${messageOf(error)}. Reload to carry on.`))
      .finally(() => clearInterval(timer));
    const onVisibility = () => {
      setHidden(document.hidden);
      // Effects wait for a frame, and a hidden tab draws none.
      if (document.hidden) race.setPaused(true);
      save();
    };
    document.addEventListener("visibilitychange", onVisibility);
    return () => {
      document.removeEventListener("visibilitychange", onVisibility);
      race.stop();
    };
  }, [from]);

  useEffect(() => running.current?.setPaused(paused || isHidden), [paused, isHidden]);

  const { id, end, snapshot } = saved;
  useEffect(() => {
    if (end) remember(id, [raceEntry(snapshot.race, end)]);
  }, [id, end, snapshot.race]);

  return {
    ...saved,
    events,
    paused,
    problem,
    setPaused,
    offer: (word) => running.current?.offer(word),
    step() {
      setPaused(true);
      running.current?.step();
    },
  };
}
