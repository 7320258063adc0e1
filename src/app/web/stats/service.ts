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
import { type GameStats, outcomeOf, statsOf } from "../../modes/stats.ts";

export { formatBackup, parseBackup } from "./backup-file.ts";

/** The statistics of the stored lines, and what could not be read. */
export function summarise(
  stored: readonly string[],
  today: string,
): { games: GameStats[]; problems: string[] } {
  const log = parseLog(stored, outcomeOf);
  return { games: statsOf(log.entries, today), problems: problemsOf(log, "Your history") };
}

/** The stored lines as a file. */
export function exportOf(stored: readonly string[]): Blob {
  return new Blob([`${formatExport(parseLog(stored, asLine)).join("\n")}\n`]);
}

/** What a file has and the stored lines lack, and what could not be read in it. */
export function importOf(
  stored: readonly string[],
  bytes: Uint8Array,
  name: string,
): { missing: Line[]; problems: string[] } {
  const incoming = parseExport(bytes, name);
  return {
    missing: missingFrom(
      parseLog(stored, ({ id }) => id),
      incoming,
    ),
    problems: problemsOf(incoming, name),
  };
}
