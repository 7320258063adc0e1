/** `fibber stats` and `fibber history export|import`. */
import { existsSync, realpathSync } from "node:fs";
import { InputError } from "../engine/errors.ts";
import {
  asLine,
  formatExport,
  missingFrom,
  parseExport,
  problemsOf,
} from "../engine/history/log.ts";
import { outcomeOf, statsOf, type Tally } from "../engine/history/stats.ts";
import { LIMITS } from "../engine/limits.ts";
import { count } from "../engine/text/phrases.ts";
import { readBytes } from "../node/files.ts";
import { columns } from "./io/columns.ts";
import { plain, report, warn, writeAll } from "./io/output.ts";
import { readLog } from "./store/log-reader.ts";
import { append, logPath } from "./store/log-writer.ts";
import { saveFile } from "./store/save-file.ts";

/** The flags of the history commands. */
export interface HistoryOptions {
  readonly json?: boolean;
  readonly force?: boolean;
}

/** Prints rounds, wins and streaks, by game and by host or mode. */
export function stats({ json }: HistoryOptions): void {
  const games = statsOf(readLog(outcomeOf).entries);
  const row = (name: string, { rounds, wins, streak, bestStreak, hinted }: Tally) => [
    name,
    rounds,
    wins,
    streak,
    bestStreak,
    hinted,
  ];
  const rows = games.flatMap((game) => [
    row(game.game, game),
    ...game.groups.map((group) =>
      row(
        `  ${plain(group.name)}${group.points === undefined ? "" : ` (${count(group.points, "point")})`}`,
        group,
      ),
    ),
  ]);
  const table = columns([["", "Rounds", "Wins", "Streak", "Best", "Hinted"], ...rows]);
  const note = games.some(({ game }) => game === "twenty")
    ? "\n\nIn twenty, a win is a right guess by whoever was asking."
    : "";
  report(
    json,
    { event: "stats", games },
    rows.length > 0 ? table + note : 'No rounds yet. Try "fibber hangman".',
  );
}

/** Writes the history to a file that the terminal and the web app can import; `-` prints it. */
export async function exportHistory(file: string, { json, force }: HistoryOptions): Promise<void> {
  if (existsSync(file) && existsSync(logPath()) && realpathSync(file) === realpathSync(logPath())) {
    throw new InputError(`${file} is the history itself. Export to another file.`);
  }
  const lines = formatExport(readLog(asLine));
  if (file === "-") return writeAll(lines.map((line) => `${line}\n`));
  saveFile(file, Buffer.concat(lines.map((line) => Buffer.from(`${line}\n`))), force);
  const entries = lines.length - 1;
  report(
    json,
    { event: "exported", file, entries },
    `Exported ${count(entries, "entry", "entries")} to ${plain(file)}.`,
  );
}

/** Adds what a file has and the history lacks. */
export function importHistory(file: string, { json }: HistoryOptions): void {
  const incoming = parseExport(readBytes(file, LIMITS.historyBytes, "a history export"), file);
  problemsOf(incoming, file).forEach(warn);
  const missing = missingFrom(
    readLog(({ id }) => id),
    incoming,
  );
  append(missing.map(({ text }) => text));
  const [added, known] = [
    missing.length,
    incoming.entries.length + incoming.newer.length - missing.length,
  ];
  const text = `Imported ${count(added, "entry", "entries")}${known > 0 ? `, and already had ${known}` : ""}.`;
  report(json, { event: "imported", added, known, damaged: incoming.damaged.length }, text);
}
