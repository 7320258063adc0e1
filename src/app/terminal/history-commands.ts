/** `fibber stats` and `fibber history export|import`. */
import { existsSync, realpathSync } from "node:fs";
import { InputError } from "../../core/errors.ts";
import { EXPORT_HEADING, parseExport, problemsOf } from "../../core/history/log.ts";
import { LIMITS } from "../../core/limits.ts";
import { readBytes } from "../../core/node/files.ts";
import { columns } from "../../core/terminal/columns.ts";
import { readLog, readLogAsJson } from "../../core/terminal/log-reader.ts";
import { append, logPath } from "../../core/terminal/log-writer.ts";
import { plain, report, warn, writeAll } from "../../core/terminal/output.ts";
import { saveFile } from "../../core/terminal/save-file.ts";
import { localDate } from "../../core/text/dates.ts";
import { decodeLines } from "../../core/text/decode.ts";
import { count } from "../../core/text/phrases.ts";
import { KINDS } from "../modes/all.ts";
import { gistOf, statsOf, type Tally } from "../modes/stats.ts";

/** The flags of the history commands. */
export interface HistoryOptions {
  readonly json?: boolean;
  readonly force?: boolean;
}

/** Prints rounds, wins and streaks, by game and by host or mode. */
export function stats({ json }: HistoryOptions): void {
  const games = statsOf(readLog(KINDS, gistOf).entries, localDate(new Date()));
  const row = (name: string, { rounds, wins, streak, bestStreak, hinted }: Tally) => [
    name,
    rounds,
    wins,
    streak,
    bestStreak,
    hinted,
  ];
  const rows = games.flatMap((game) => [
    row(game.title, game),
    ...game.groups.map((group) =>
      row(
        `  ${plain(group.title)}${group.points === undefined ? "" : ` (${count(group.points, "point")})`}`,
        group,
      ),
    ),
  ]);
  const table = columns([["", "Rounds", "Wins", "Streak", "Best", "Hinted"], ...rows]);
  const note = games.map(({ winning }) => (winning ? `\n\n${winning.note}` : "")).join("");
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
  const log = readLogAsJson(KINDS);
  function* lines(): Generator<string> {
    yield `${EXPORT_HEADING}\n`;
    for (const entry of log.entries) yield `${entry}\n`;
  }
  if (file === "-") return writeAll(lines());
  let size = 0;
  for (const line of lines()) size += Buffer.byteLength(line);
  const bytes = Buffer.alloc(size);
  let written = 0;
  for (const line of lines()) written += bytes.write(line, written);
  saveFile(file, bytes, force);
  const entries = log.count;
  report(
    json,
    { event: "exported", file, entries },
    `Exported ${count(entries, "entry", "entries")} to ${plain(file)}.`,
  );
}

/** Adds what a file has and the history lacks. It checks the file, then copies it line by line. */
export function importHistory(file: string, { json }: HistoryOptions): void {
  const bytes = readBytes(file, LIMITS.historyBytes, "a history export");
  const stored = storedIds();
  const incoming = parseExport(bytes, file, KINDS, ({ id }, line) =>
    stored.has(id) ? undefined : line,
  );
  problemsOf(incoming, file).forEach(warn);
  const missing = new Set(incoming.entries.filter((line) => line !== undefined));
  const newer = incoming.newer.filter(({ id }) => !stored.has(id));
  function* entries(): Generator<string> {
    let line = 0;
    for (const text of decodeLines(bytes, file)) {
      if (missing.has(++line)) yield JSON.stringify(JSON.parse(text.trim()));
    }
    for (const { text } of newer) yield text;
  }
  append(entries());
  const added = missing.size + newer.length;
  const known = incoming.entries.length + incoming.newer.length - added;
  const text = `Imported ${count(added, "entry", "entries")}${known > 0 ? `, and already had ${known}` : ""}.`;
  report(json, { event: "imported", added, known, damaged: incoming.damaged.length }, text);
}

function storedIds(): Set<string> {
  const { entries, newer } = readLog(KINDS, ({ id }) => id);
  return new Set([...entries, ...newer.map(({ id }) => id)]);
}
