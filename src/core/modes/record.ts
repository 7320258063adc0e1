/** Keeps the append-only history in step with what a round says that it should hold. */
import { type Content, type Entry, stamp } from "../history/entries.ts";

/** An ID that no other call has had, and the time in ISO 8601. */
export interface Stamp {
  readonly id: string;
  readonly at: string;
}

/**
 * The entries that stand for a round now. Those that were `recorded` before keep their IDs, so
 * storing the result twice is harmless. If `revises`, a last entry withdraws those that have gone.
 */
export function record(
  wanted: readonly Content[],
  recorded: readonly Entry[],
  { id, at }: Stamp,
  revises: boolean,
): Entry[] {
  const entries = wanted.map(
    (content, index) =>
      recorded.find((entry) => isSame(entry, content)) ?? stamp(content, `${id}-${index}`, at),
  );
  const gone = recorded.filter((entry) => entry.kind !== "forget" && !entries.includes(entry));
  if (!revises || gone.length === 0) return entries;
  const lessons = gone.flatMap((entry) => (entry.kind === "lesson" ? entry.id : []));
  const rounds = gone.flatMap((entry) => (entry.kind === "lesson" ? [] : entry.id));
  const forget = { kind: "forget", lessons, ...(rounds.length > 0 && { rounds }) } as const;
  return [...entries, stamp(forget, `${id}-${entries.length}`, at)];
}

function isSame(entry: Entry, content: Content): boolean {
  return canonical(entry) === canonical(stamp(content, entry.id, entry.at));
}

/** JSON with sorted keys, as a value that has been through a schema may have them in a new order. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort(byKey)) : part,
  );
}

function byKey([a]: [string, unknown], [b]: [string, unknown]): number {
  return a < b ? -1 : 1;
}
