/** Adds to the history log. There is no lock: the system keeps appended writes apart. */
import { closeSync, fdatasyncSync, openSync, writeSync } from "node:fs";
import { type Content, stamp } from "../history/entries.ts";
import { fileError } from "../node/files.ts";
import { inHome } from "./home.ts";
import { makeFolder } from "./save-file.ts";

/** Where the log is. */
export function logPath(): string {
  return inHome("history.jsonl");
}

/** Appends entries as JSON, each in one write, and waits for the disk. */
export function append(entries: Iterable<string>): void {
  let file: number | undefined;
  try {
    makeFolder(inHome());
    file = openSync(logPath(), "a");
    for (const entry of entries) {
      // The first line break keeps this entry clear of one that a crash or a full disk cut short.
      const line = Buffer.from(`\n${entry}\n`);
      if (writeSync(file, line) < line.length) throw new Error("the disk is full");
    }
    fdatasyncSync(file);
  } catch (error) {
    throw fileError(logPath(), error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** Appends something new and gives its ID, or throws. */
export function appendNew<Kind extends Content>(content: Kind): string {
  const id = crypto.randomUUID();
  append([JSON.stringify(stamp(content, id, new Date().toISOString()))]);
  return id;
}
