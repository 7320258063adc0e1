/** The log as text: one JSON entry on each line. An export is the same, under a heading line. */
import { InputError } from "../errors.ts";
import { decodeText } from "../text/decode.ts";
import { parseJson } from "../text/json.ts";
import { count, series } from "../text/phrases.ts";
import { type Entry, VERSION } from "./entries.ts";
import { isEntry, isNewerEntry } from "./schema.ts";

/** A log, sorted into what can be read and what must only be kept. */
export interface Log {
  /** Oldest first, and each ID once. */
  readonly entries: readonly Entry[];
  /** Entries from a later release. They are exported and imported untouched. */
  readonly newer: readonly { readonly id: string }[];
  /** Where the values that are no entries stand, counting from 1. */
  readonly damaged: readonly number[];
}

const HEADING = { fibber: "history", v: VERSION };

/** Sorts stored values into a log. `null` is a blank line. */
export function logOf(values: Iterable<unknown>): Log {
  const entries = new Map<string, Entry>();
  const newer = new Map<string, { id: string }>();
  const damaged: number[] = [];
  let place = 0;
  for (const value of values) {
    place++;
    if (value === null || isHeading(value)) continue;
    if (isEntry(value)) entries.set(value.id, entries.get(value.id) ?? value);
    else if (isNewerEntry(value)) newer.set(value.id, value);
    else damaged.push(place);
  }
  const sorted = [...entries.values()].sort((a, b) => Number(a.at > b.at) - Number(a.at < b.at));
  return { entries: sorted, newer: [...newer.values()], damaged };
}

/** Reads the lines of a log. A damaged line costs only itself. */
export function parseLog(lines: Iterable<string>): Log {
  return logOf(Array.from(lines, (line) => (line.trim() === "" ? null : parseJson(line.trim()))));
}

/** Reads an export, or throws if the file is something else. */
export function parseExport(bytes: Uint8Array, source: string): Log {
  const lines = decodeText(bytes, source).split(/\r\n?|\n/);
  const log = parseLog(lines);
  const isExport =
    log.entries.length + log.newer.length > 0 || lines.some((line) => isHeading(parseJson(line)));
  if (isExport) return log;
  throw new InputError(
    `${source}: this is not a Fibber history export, which has one JSON entry on each line.`,
  );
}

/** The lines of an export, without their ends. */
export function formatExport(log: Log): string[] {
  return [HEADING, ...log.entries, ...log.newer].map((value) => JSON.stringify(value));
}

/** What `incoming` has and `log` lacks. */
export function missingFrom(log: Log, incoming: Log): { readonly id: string }[] {
  const known = new Set([...log.entries, ...log.newer].map(({ id }) => id));
  return [...incoming.entries, ...incoming.newer].filter(({ id }) => !known.has(id));
}

/** Sentences about the parts of a log that could not be read. */
export function problemsOf({ damaged, newer }: Log, source: string): string[] {
  const problems: string[] = [];
  if (damaged.length > 0) {
    const places = [...damaged.slice(0, 5).map(String), ...(damaged.length > 5 ? ["others"] : [])];
    const where = `${damaged.length > 1 ? "lines" : "line"} ${series(places, "and")}`;
    problems.push(
      `${source}, ${where}: ${count(damaged.length, "damaged entry", "damaged entries")} left in place and not counted.`,
    );
  }
  if (newer.length > 0) {
    problems.push(
      `${source}: ${count(newer.length, "entry", "entries")} from a newer Fibber kept and not counted.`,
    );
  }
  return problems;
}

function isHeading(value: unknown): boolean {
  return (value as typeof HEADING | null | undefined)?.fibber === HEADING.fibber;
}
