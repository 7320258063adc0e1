/** The log as text: one JSON entry on each line. An export is the same, under a heading line. */
import * as v from "valibot";
import { InputError } from "../errors.ts";
import { decodeLines } from "../text/decode.ts";
import { parseJson } from "../text/json.ts";
import { count, series } from "../text/phrases.ts";
import { anyEntry, type Entry, type EntryKind, VERSION } from "./entries.ts";

/** An entry that is only being carried, and so stays as JSON. */
export interface Line {
  readonly id: string;
  readonly text: string;
}

/** A log, sorted into what can be read and what must only be kept. */
export interface Log<Kept> {
  /** Oldest first, and each ID once. */
  readonly entries: readonly Kept[];
  /** Entries of a later version or an unknown kind. They are exported and imported untouched. */
  readonly newer: readonly Line[];
  /** The lines that are no entries, counting from 1. */
  readonly damaged: readonly number[];
}

/** A part of the history. */
export interface Excerpt {
  readonly kinds: readonly EntryKind[];
  /** Leaves out the rounds that were recorded under any other mode. */
  readonly mode?: string;
}

/**
 * What a reader keeps of each entry, given its line's number too. A long history, kept whole, takes
 * several times its file's size.
 */
export type Keep<Kept> = (entry: Entry, line: number) => Kept;

const HEADING = { fibber: "history", v: VERSION };
const entryOfAnyVersion = v.object({
  v: v.number(),
  id: v.string(),
  kind: v.optional(v.string()),
  mode: v.optional(v.unknown()),
});

/** Keeps an entry as a line. */
export function asLine(entry: { readonly id: string }): Line {
  return { id: entry.id, text: JSON.stringify(entry) };
}

/** Reads the lines of a log, given every kind of entry. A damaged line costs only itself. */
export function parseLog<Kept>(
  lines: Iterable<string>,
  kinds: readonly EntryKind[],
  keep: Keep<Kept>,
): Log<Kept> {
  return scan(lines, kinds, keep, () => true);
}

/** Reads a part of a log, without the cost of checking the rest. */
export function parseExcerpt(lines: Iterable<string>, { kinds, mode }: Excerpt): Log<Entry> {
  const isWanted = (other: v.InferOutput<typeof entryOfAnyVersion>) =>
    kindNamed(kinds, other.kind) !== undefined && (other.mode ?? mode) === (mode ?? other.mode);
  return scan(lines, kinds, (entry) => entry, isWanted);
}

function scan<Kept>(
  lines: Iterable<string>,
  kinds: readonly EntryKind[],
  keep: Keep<Kept>,
  isWanted: (entry: v.InferOutput<typeof entryOfAnyVersion>) => boolean,
): Log<Kept> {
  const entries = new Map<string, { at: string; kept: Kept }>();
  const newer = new Map<string, Line>();
  const damaged: number[] = [];
  let place = 0;
  for (const line of lines) {
    place++;
    if (line.trim() === "") continue;
    const value = parseJson(line.trim());
    if (!v.is(entryOfAnyVersion, value)) {
      if (!isHeading(value)) damaged.push(place);
      continue;
    }
    if (!isWanted(value)) continue;
    const kind = kindNamed(kinds, value.kind);
    if (value.v > VERSION || (value.kind !== undefined && !kind))
      newer.set(value.id, asLine(value));
    else if (!kind || !v.is(anyEntry, value) || !v.is(kind, value)) damaged.push(place);
    else if (!entries.has(value.id))
      entries.set(value.id, { at: value.at, kept: keep(value, place) });
  }
  const sorted = [...entries.values()].sort((a, b) => Number(a.at > b.at) - Number(a.at < b.at));
  return { entries: sorted.map(({ kept }) => kept), newer: [...newer.values()], damaged };
}

function kindNamed(kinds: readonly EntryKind[], name: string | undefined): EntryKind | undefined {
  return kinds.find((kind) => kind.entries.kind.literal === name);
}

/** Reads an export, or throws if the file is something else. */
export function parseExport<Kept>(
  bytes: Uint8Array,
  source: string,
  kinds: readonly EntryKind[],
  keep: Keep<Kept>,
): Log<Kept> {
  const log = parseLog(decodeLines(bytes, source), kinds, keep);
  if (log.entries.length + log.newer.length > 0) return log;
  const [first = ""] = decodeLines(bytes, source);
  const heading = parseJson(first);
  if (isHeading(heading)) return log;
  throw new InputError(
    isHeading(heading, "backup")
      ? `${source}: this is a backup, not a history. Use “Restore a backup” in the web app’s statistics.`
      : `${source}: this is not a Fibber history export, which has one JSON entry on each line.`,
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

function isHeading(value: unknown, format: string = HEADING.fibber): boolean {
  return (value as typeof HEADING | null | undefined)?.fibber === format;
}
