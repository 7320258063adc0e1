/**
 * The slot's owner. The threads grab by message, and it handles one message at a time, which is
 * what makes a grab indivisible without shared memory.
 */
import { InputError, type Result } from "../../core/errors.ts";
import { type Clock, type FromThread, type ThreadName, type ToThread, timeOn } from "./messages.ts";
import { type Grabber, grab, isSettled, offer, publish, type Race, type Reason } from "./race.ts";

/** How a race ended. `root` is the builder's. */
export interface RaceEnd {
  readonly event: "end";
  readonly won: boolean;
  readonly reason: Reason;
  readonly root: string | null;
}

/** What the player gets to know. In hard mode that is nothing of the rogue but its strikes. */
export type RaceEvent =
  | { readonly event: "sleep"; readonly thread: Grabber; readonly seconds: number }
  | { readonly event: "slot"; readonly word: string; readonly replaced: string | null }
  | { readonly event: "grab"; readonly thread: Grabber; readonly word: string }
  | { readonly event: "pass"; readonly thread: Grabber; readonly why: "empty" | "fresh" }
  | RaceEnd;

/** A race at one moment: enough to draw it, or to resume it. */
export interface Snapshot {
  readonly race: Race;
  readonly time: number;
  /** When each sleeping thread wakes. */
  readonly wakes: { readonly [Thread in Grabber]?: number };
}

/** How to run a race. */
export interface RunOptions {
  /** Fixes the sleeps. Without it they come from a secure generator. */
  readonly seed?: string;
  /** 10 makes every time ten times shorter. */
  readonly speed?: number;
  readonly onEvent?: (event: RaceEvent) => void;
}

/** A race whose threads are running. */
export interface RunningRace {
  /** Settles once every thread has stopped: empty if the race was abandoned, rejected if one died. */
  readonly finished: Promise<RaceEnd | undefined>;
  /** Puts a word in the slot. */
  offer(word: string): Result<Race>;
  /** Abandons the race once the last word is grabbed and the monitor has seen no result. */
  noMoreWords(): void;
  snapshot(): Snapshot;
  setPaused(paused: boolean): void;
  /** Pauses, and moves on to the next whole second. */
  step(): void;
  /** Abandons the race now. */
  stop(): void;
}

/** What Node or a browser lends the owner. */
export interface OwnerPlatform {
  spawn(
    name: ThreadName,
    onMessage: (message: FromThread) => void,
    onDeath: (cause: string) => void,
  ): Thread;
  /** Milliseconds on a clock that all threads share. */
  now(): number;
}

/** The owner's handle on a thread. */
export interface Thread {
  post(message: ToThread): void;
  stop(): unknown;
}

const NAMES: readonly ThreadName[] = ["builder", "rogue", "monitor"];

/** Starts the three threads from a snapshot, and referees them. */
export function ownRace(from: Snapshot, options: RunOptions, platform: OwnerPlatform): RunningRace {
  const { seed, speed = 1, onEvent = () => {} } = options;
  if (!(speed > 0 && speed < Infinity)) throw new InputError("The speed must be above 0.");
  let { race, wakes } = from;
  let clock: Clock = { time: from.time, since: null, speed };
  let [paused, moreWords, stopped, lookedLast] = [false, true, false, false];
  let starting = NAMES.length;
  const time = () => timeOn(clock, platform.now());
  const hidden = (thread: Grabber) => race.hard && thread === "rogue";

  let settle: (outcome: Promise<RaceEnd | undefined>) => void;
  const finished = new Promise<RaceEnd | undefined>((resolve) => {
    settle = resolve;
  });
  const threads = new Map(
    NAMES.map((name) => {
      const onDeath = (cause: string) => finish(new Error(`The ${name} thread died: ${cause}`));
      return [name, platform.spawn(name, (message) => receive(name, message), onDeath)];
    }),
  );
  const post = (name: ThreadName, message: ToThread) => threads.get(name)?.post(message);

  function finish(outcome?: RaceEnd | Error): void {
    if (stopped) return;
    stopped = true;
    clock = { ...clock, time: time(), since: null };
    const allStopped = Promise.all([...threads.values()].map((thread) => thread.stop()));
    settle(allStopped.then(() => (outcome instanceof Error ? Promise.reject(outcome) : outcome)));
  }

  function setClock(to: number): void {
    if (stopped) return;
    clock = { time: to, since: paused || starting > 0 ? null : platform.now(), speed };
    // Whoever hears first has an edge in a stepped race, so they take turns.
    const order = Math.floor(to) % 2 ? NAMES : NAMES.toReversed();
    if (starting === 0) for (const name of order) post(name, { type: "clock", clock });
  }

  function receive(name: ThreadName, message: FromThread): void {
    if (stopped) return;
    if (message.type === "ready") start(name);
    else if (message.type === "publish") race = publish(race, message.root);
    else if (message.type === "look") look();
    else if (message.type === "verdict") end(message.reason);
    else if (name !== "monitor" && message.type === "grab") grabFor(name);
    else if (name !== "monitor" && message.type === "sleep") {
      wakes = { ...wakes, [name]: message.until };
      if (!hidden(name)) onEvent({ event: "sleep", thread: name, seconds: message.seconds });
    }
  }

  /** The clock stands until all three are ready, so that a slow start costs nobody time. */
  function start(name: ThreadName): void {
    const wakeAt = name === "monitor" ? undefined : wakes[name];
    post(name, { type: "start", name, clock, seed, built: race.built, wakeAt });
    if (--starting === 0) setClock(clock.time);
  }

  function grabFor(thread: Grabber): void {
    const result = grab(race, thread, time());
    if (result.ok) race = result.value.race;
    wakes = { ...wakes, [thread]: undefined };
    const word = result.ok ? result.value.word : null;
    post(thread, { type: "grabbed", word, over: isSettled(race, time()) });
    if (result.ok) onEvent({ event: "grab", thread, word: result.value.word });
    else if (result.reason !== "over" && !hidden(thread)) {
      onEvent({ event: "pass", thread, why: result.reason });
    }
  }

  function look(): void {
    const now = time();
    const isDry = !moreWords && !race.slot && !isSettled(race, now);
    if (isDry && lookedLast) finish();
    else post("monitor", { type: "seen", race, time: now });
    lookedLast = isDry;
  }

  function end(reason: Reason): void {
    const outcome = { event: "end", won: reason === "match", reason, root: race.root } as const;
    finish(outcome);
    onEvent(outcome);
  }

  return {
    finished,
    offer(word) {
      const result = offer(race, word, time());
      if (!result.ok) return result;
      const replaced = race.slot?.word ?? null;
      race = result.value;
      onEvent({ event: "slot", word: word.trim(), replaced });
      return result;
    },
    noMoreWords() {
      moreWords = false;
    },
    snapshot: () => ({ race, time: time(), wakes }),
    setPaused(value) {
      paused = value;
      setClock(time());
    },
    step() {
      paused = true;
      setClock(Math.floor(time()) + 1);
    },
    stop: () => finish(),
  };
}

/** The seconds until each thread wakes, as far as the player may know, and whether they tie. */
export function countdowns({ race, time, wakes }: Snapshot): Snapshot["wakes"] & { tie: boolean } {
  const left = (wakeAt?: number) => (wakeAt === undefined ? undefined : Math.max(0, wakeAt - time));
  const builder = left(wakes.builder);
  const rogue = race.hard ? undefined : left(wakes.rogue);
  return { builder, rogue, tie: rogue !== undefined && wakes.builder === wakes.rogue };
}
