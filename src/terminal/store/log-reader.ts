/** Reads the history log. */
import { readFileSync } from "node:fs";
import type { Entry, LessonEntry } from "../../engine/history/entries.ts";
import { lessonsIn, mayConcernLessons } from "../../engine/history/lessons.ts";
import { type Keep, type Log, parseLog, problemsOf } from "../../engine/history/log.ts";
import { errorCode, fileError } from "../../node/files.ts";
import { warn } from "../io/output.ts";
import { logPath } from "./log-writer.ts";

/** The whole log. What cannot be read in it is reported on standard error. */
export function readLog<Kept>(keep: Keep<Kept>): Log<Kept> {
  const log = parseLog(lines(), keep);
  problemsOf(log, logPath()).forEach(warn);
  return log;
}

/** The lessons in force, without the cost of parsing every round. */
export function readLessons(deck?: string): Entry<LessonEntry>[] {
  const { entries } = parseLog(lines(mayConcernLessons), (entry) => entry);
  return lessonsIn(entries, deck);
}

function* lines(wanted: (line: string) => boolean = () => true): Generator<string> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(logPath());
  } catch (error) {
    if (errorCode(error) === "ENOENT") return;
    throw fileError(logPath(), error);
  }
  for (let start = 0; start < bytes.length; ) {
    const found = bytes.indexOf(0x0a, start);
    const end = found < 0 ? bytes.length : found;
    const line = bytes.toString("utf8", start, end);
    if (wanted(line)) yield line;
    start = end + 1;
  }
}
