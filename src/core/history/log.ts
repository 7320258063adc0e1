/** The log as text: one JSON entry on each line. An export is the same, under a heading line. */
import { InputError } from "../errors.ts";
import { decodeLines } from "../text/decode.ts";
import { parseJson } from "../text/json.ts";
import { count, series } from "../text/phrases.ts";
import { type Entry, VERSION } from "./entries.ts";
import { isEntry, isNewerEntry } from "./schema.ts";

/** An entry that is only being carried, and so stays as JSON. */
export interface Line {
  readonly id: string;
  readonly text: string;
}

/** A log, sorted into what can be read and what must only be kept. */
export interface Log<Kept> {
  /** Oldest first, and each ID once. */
  readonly entries: readonly Kept[];
  /** Entries from a later release. They are exported and imported untouched. */
  readonly newer: readonly Line[];
  /** The lines that are no entries, counting from 1. */
  readonly damaged: readonly number[];
}

/**
 * What a reader keeps of each entry, given its line's number too. A long history, kept whole, takes
 * several times its file's size.
 */
export type Keep<Kept> = (entry: Entry, line: number) => Kept;

const HEADING = { fibber: "history", v: VERSION };

/** Keeps an entry as a line. */
export function asLine(entry: { readonly id: string }): Line {
  return { id: entry.id, text: JSON.stringify(entry) };
}

/** Reads the lines of a log. A damaged line costs only itself. */
export function parseLog<Kept>(lines: Iterable<string>, keep: Keep<Kept>): Log<Kept> {
  const entries = new Map<string, { at: string; kept: Kept }>();
  const newer = new Map<string, Line>();
  const damaged: number[] = [];
  let place = 0;
  for (const line of lines) {
    place++;
    if (line.trim() === "") continue;
    const value = parseJson(line.trim());
    if (isHeading(value)) continue;
    if (isEntry(value))
      entries.set(value.id, entries.get(value.id) ?? { at: value.at, kept: keep(value, place) });
    else if (isNewerEntry(value)) newer.set(value.id, asLine(value));
    else damaged.push(place);
  }
  const sorted = [...entries.values()].sort((a, b) => Number(a.at > b.at) - Number(a.at < b.at));
  return { entries: sorted.map(({ kept }) => kept), newer: [...newer.values()], damaged };
}

/** Reads an export, or throws if the file is something else. */
export function parseExport(bytes: Uint8Array, source: string): Log<Line> {
  return scanExport(bytes, source, asLine);
}

/** The same, keeping only a part of each entry. */
export function scanExport<Kept>(bytes: Uint8Array, source: string, keep: Keep<Kept>): Log<Kept> {
  const log = parseLog(decodeLines(bytes, source), keep);
  if (log.entries.length + log.newer.length > 0) return log;
  const [first = ""] = decodeLines(bytes, source);
  if (isHeading(parseJson(first))) return log;
  throw new InputError(
    `${source}: this is not a Fibber history export, which has one JSON entry on each line.`,
  );
}

/** The first line of an export. */
export const EXPORT_HEADING: string = JSON.stringify(HEADING);

/** The lines of an export, without their ends. */
export function formatExport(log: Log<Line>): string[] {
  return [EXPORT_HEADING, ...[...log.entries, ...log.newer].map(({ text }) => text)];
}

/** What `incoming` has and a log lacks. `ids` is that log, with only each entry's ID kept. */
export function missingFrom(ids: Log<string>, incoming: Log<Line>): Line[] {
  const known = new Set([...ids.entries, ...ids.newer.map(({ id }) => id)]);
  return [...incoming.entries, ...incoming.newer].filter(({ id }) => !known.has(id));
}

/** Sentences about the parts of a log that could not be read. */
export function problemsOf({ damaged, newer }: Log<unknown>, source: string): string[] {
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
