/** What the slot's owner and the three threads say to each other. */
import type { Grabber, Race, Reason } from "./race.ts";

/** One of the three threads. */
export type ThreadName = Grabber | "monitor";

/** The race's clock, which every thread reads for itself. Pausing and stepping only reset it. */
export interface Clock {
  /** The race's time in seconds, at the moment `since`. */
  readonly time: number;
  /** Milliseconds on the clock that all threads share; null while paused. */
  readonly since: number | null;
  /** How many of the race's seconds pass in a real one. */
  readonly speed: number;
}

/** The race's time at a moment. */
export function timeOn({ time, since, speed }: Clock, now: number): number {
  return since === null ? time : time + (Math.max(0, now - since) / 1000) * speed;
}

/** A thread's orders. */
export interface Start {
  readonly type: "start";
  readonly name: ThreadName;
  readonly clock: Clock;
  readonly seed?: string;
  /** The builder's words so far, in a race that is resumed. */
  readonly built: readonly string[];
  /** When the sleep that was under way ends, in a race that is resumed. */
  readonly wakeAt?: number;
}

/** From the owner to a thread. */
export type ToThread =
  | Start
  | { readonly type: "clock"; readonly clock: Clock }
  | { readonly type: "grabbed"; readonly word: string | null; readonly over: boolean }
  | { readonly type: "seen"; readonly race: Race; readonly time: number };

/** From a thread to the owner. */
export type FromThread =
  | { readonly type: "ready" }
  | { readonly type: "sleep"; readonly seconds: number; readonly until: number }
  | { readonly type: "grab" }
  | { readonly type: "publish"; readonly root: string }
  | { readonly type: "look" }
  | { readonly type: "verdict"; readonly reason: Reason };
