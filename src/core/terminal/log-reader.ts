/** Reads the history log. */
import { readFileSync } from "node:fs";
import type { Entry, EntryKind } from "../history/entries.ts";
import {
  type Excerpt,
  type Keep,
  type Log,
  parseExcerpt,
  parseLog,
  problemsOf,
} from "../history/log.ts";
import { errorCode, fileError } from "../node/files.ts";
import { logPath } from "./log-writer.ts";
import { warn } from "./output.ts";

/** The whole log. What cannot be read in it is reported on standard error. */
export function readLog<Kept>(
  kinds: readonly EntryKind[],
  keep: Keep<Kept>,
  bytes: Buffer = logBytes(),
): Log<Kept> {
  const log = parseLog(linesIn(bytes), kinds, keep);
  problemsOf(log, logPath()).forEach(warn);
  return log;
}

/** The entries in a part of the log. Damage is reported. */
export function readEntries(excerpt: Excerpt): readonly Entry[] {
  const log = parseExcerpt(linesIn(logBytes()), excerpt);
  problemsOf(log, logPath()).forEach(warn);
  return log.entries;
}

/** The entries as JSON, oldest first. Each becomes a string only when its turn comes. */
export function readLogAsJson(kinds: readonly EntryKind[]): {
  count: number;
  entries: Iterable<string>;
} {
  const bytes = logBytes();
  const { entries, newer } = readLog(kinds, (_, line) => line, bytes);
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

function* linesIn(bytes: Buffer): Generator<string> {
  let start = 0;
  for (const end of lineStarts(bytes)) {
    if (end > 0) yield bytes.toString("utf8", start, end);
    start = end;
  }
}
