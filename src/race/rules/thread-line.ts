/** A thread's line to the owner: turns messages and timers into things to await. */
import type { Random } from "../../core/random.ts";
import { type Clock, type FromThread, type ToThread, timeOn } from "./messages.ts";

/** What Node or a browser lends a thread. */
export interface ThreadPlatform {
  post(message: FromThread): void;
  listen(listener: (message: ToThread) => void): void;
  /** Milliseconds on a clock that all threads share. */
  now(): number;
  /** Calls back after a delay, and gives a function that cancels the call. */
  after(milliseconds: number, callback: () => void): () => void;
  readonly secureRandom: Random;
}

/** What a thread can do. */
export interface Line {
  tell(message: FromThread): void;
  ask<Type extends ToThread["type"]>(
    message: FromThread,
    reply: Type,
  ): Promise<Extract<ToThread, { type: Type }>>;
  /** Sleeps until the race's clock shows `time`, through any pauses. */
  until(time: number): Promise<void>;
}

/** Opens the line. A thread awaits one thing at a time. */
export function connect(platform: ThreadPlatform): Line {
  let clock: Clock = { time: 0, since: null, speed: 1 };
  let onReply: ((message: ToThread) => void) | undefined;
  let onClock: (() => void) | undefined;
  platform.listen((message) => {
    if ("clock" in message) clock = message.clock;
    onClock?.();
    onReply?.(message);
  });
  return {
    tell: (message) => platform.post(message),
    ask: (message, reply) =>
      new Promise((resolve) => {
        onReply = (answer) => answer.type === reply && resolve(answer as never);
        platform.post(message);
      }),
    until: (time) =>
      new Promise((resolve) => {
        let cancel: (() => void) | undefined;
        const check = () => {
          cancel?.();
          const left = time - timeOn(clock, platform.now());
          onClock = left > 0 ? check : undefined;
          if (left <= 0) resolve();
          else if (clock.since !== null)
            cancel = platform.after((left * 1000) / clock.speed, check);
        };
        check();
      }),
  };
}
