/** The entry of each worker thread of a race. */
import { randomInt } from "node:crypto";
import { parentPort } from "node:worker_threads";
import { runThread } from "../rules/threads.ts";
import { now } from "./race.ts";

const RESOLUTION = 2 ** 47;

await runThread({
  post: (message) => parentPort?.postMessage(message),
  listen: (listener) => parentPort?.on("message", listener),
  now,
  after(milliseconds, callback) {
    // Timers overflow past 24 days, which a very slow race can ask for.
    const timer = setTimeout(callback, Math.min(milliseconds, 2 ** 31 - 1));
    return () => clearTimeout(timer);
  },
  secureRandom: () => randomInt(RESOLUTION) / RESOLUTION,
});
