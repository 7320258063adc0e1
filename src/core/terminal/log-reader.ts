/** Reads the history log. */
import { readFileSync } from "node:fs";
import type { Entry } from "../history/entries.ts";
import { type Keep, type Log, parseLog, problemsOf } from "../history/log.ts";
import { errorCode, fileError } from "../node/files.ts";
import { logPath } from "./log-writer.ts";
import { warn } from "./output.ts";

/** The whole log. What cannot be read in it is reported on standard error. */
export function readLog<Kept>(keep: Keep<Kept>, bytes: Buffer = logBytes()): Log<Kept> {
  const log = parseLog(linesIn(bytes), keep);
  problemsOf(log, logPath()).forEach(warn);
  return log;
}

/** The entries on the `wanted` lines, without the cost of parsing the rest. Damage is reported. */
export function readEntries(wanted: (line: string) => boolean): readonly Entry[] {
  const log = parseLog(
    linesIn(logBytes(), (line) => wanted(line) || !line.trimEnd().endsWith("}")),
    (entry) => entry,
  );
  problemsOf(log, logPath()).forEach(warn);
  return log.entries;
}

/** The entries as JSON, oldest first. Each becomes a string only when its turn comes. */
export function readLogAsJson(): { count: number; entries: Iterable<string> } {
  const bytes = logBytes();
  const { entries, newer } = readLog((_, line) => line, bytes);
  const starts = [...lineStarts(bytes)];
  function* inOrder(): Generator<string> {
    for (const line of entries) yield bytes.toString("utf8", starts[line - 1], starts[line]).trim();
    for (const { text } of newer) yield text;
  }
  return { count: entries.length + newer.length, entries: { [Symbol.iterator]: inOrder } };
}

function logBytes(): Buffer {
  try {
    return readFileSync(logPath());
  } catch (error) {
    if (errorCode(error) === "ENOENT") return Buffer.alloc(0);
    throw fileError(logPath(), error);
  }
}

/** Where each line starts, and then the end of the log. */
function* lineStarts(bytes: Buffer): Generator<number> {
  for (let start = 0; start < bytes.length; start = bytes.indexOf(0x0a, start) + 1 || bytes.length)
    yield start;
  yield bytes.length;
}

/** The lines of the log. One that is not wanted comes as a blank, so that the rest keep their numbers. */
function* linesIn(bytes: Buffer, wanted?: (line: string) => boolean): Generator<string> {
  let start = 0;
  for (const end of lineStarts(bytes)) {
    const line = bytes.toString("utf8", start, end);
    if (end > 0) yield !wanted || wanted(line) ? line : "";
    start = end;
  }
}
