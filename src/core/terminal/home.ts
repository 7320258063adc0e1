/** The folder where history and seals are kept. */
import { join } from "node:path";
import envPaths from "env-paths";
import { fileError } from "../node/files.ts";
import { warn } from "./output.ts";

/** A path inside the home folder. */
export function inHome(...parts: string[]): string {
  return join(process.env.FIBBER_HOME || envPaths("fibber", { suffix: "" }).data, ...parts);
}

let hasWarned = false;

/** Says, once, that the home folder cannot be used. */
export function warnOfFailure(error: unknown): void {
  if (hasWarned) return;
  hasWarned = true;
  const { message } = fileError(inHome(), error);
  warn(
    `Warning: nothing is being saved. ${message} Set FIBBER_HOME to a folder that can be written.`,
  );
}

/** Uses the home folder during a game. If that fails there is a warning, and the game goes on. */
export function tryHome<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch (error) {
    return void warnOfFailure(error);
  }
}
