/** Runs a race on three worker threads. */

import { Worker } from "node:worker_threads";
import { checkFields } from "../../core/arguments.ts";
import { packageFile } from "../../core/node/files.ts";
import { type OwnerPlatform, ownRace, type RunningRace, type RunOptions } from "../rules/owner.ts";
import type { Race } from "../rules/race.ts";

/** Milliseconds on a clock that every thread of the process shares. */
export function now(): number {
  return Number(process.hrtime.bigint()) / 1e6;
}

const spawn: OwnerPlatform["spawn"] = (name, onMessage, onDeath) => {
  // The parent's flags, such as --input-type, may be ones that a worker refuses.
  const worker = new Worker(packageFile("dist/race/node/thread.js"), { name, execArgv: [] });
  worker.on("message", onMessage);
  worker.on("error", (error) => onDeath(error.message));
  worker.on("exit", (code) => onDeath(`it exited with code ${code}`));
  return { post: (message) => worker.postMessage(message), stop: () => worker.terminate() };
};

/** Worker threads, for the race's owner. */
export const threads: OwnerPlatform = { spawn, now };

/** Starts the builder, the rogue and the monitor. */
export function runRace(race: Race, options: RunOptions = {}): RunningRace {
  checkFields(options, "The options", "{ speed: 10 }");
  return ownRace({ race, time: 0, wakes: {} }, options, threads);
}
