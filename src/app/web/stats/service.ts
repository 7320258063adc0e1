/** Runs in a worker: the work on a whole history, which can be long. */

import {
  asLine,
  formatExport,
  type Line,
  missingFrom,
  parseExport,
  parseLog,
  problemsOf,
} from "../../../core/history/log.ts";
import { KINDS } from "../../modes/all.ts";
import { type GameStats, gistOf, statsOf } from "../../modes/stats.ts";

export { formatBackup, parseBackup } from "./backup-file.ts";

/** The statistics of the stored lines, and what could not be read. */
export function summarise(
  stored: readonly string[],
  today: string,
): { games: GameStats[]; problems: string[] } {
  const log = parseLog(stored, KINDS, gistOf);
  return { games: statsOf(log.entries, today), problems: problemsOf(log, "Your history") };
}

/** The stored lines as a file. */
export function exportOf(stored: readonly string[]): Blob {
  return new Blob(formatExport(parseLog(stored, KINDS, asLine)).map((line) => `${line}\n`));
}

/** What a file has and the stored lines lack, and what could not be read in it. */
export function importOf(
  stored: readonly string[],
  bytes: Uint8Array,
  name: string,
): { missing: Line[]; problems: string[] } {
  const incoming = parseExport(bytes, name, KINDS, asLine);
  return {
    missing: missingFrom(
      parseLog(stored, KINDS, ({ id }) => id),
      incoming,
    ),
    problems: problemsOf(incoming, name),
  };
}
