/**
 * What every entry of history has. Each game adds kinds of its own. Their shapes are stored for
 * good: add optional fields, and change none.
 */
import * as v from "valibot";
import { type Infer, texts } from "../schemas.ts";

/** The version of the entries that this release writes. */
export const VERSION = 1;

/** An entry before it has its ID and time. */
export interface Content {
  readonly kind: string;
}

/** The schema of one kind of content. */
export type EntryKind<Kind extends Content = Content> = v.GenericSchema<unknown, Kind> & {
  readonly entries: { readonly kind: { readonly literal: Kind["kind"] } };
};

/** The schema of what all entries have. It lets their other fields through. */
export const anyEntry = v.looseObject({
  v: v.literal(VERSION),
  /** Unique, so that importing an entry twice is harmless. */
  id: v.pipe(v.string(), v.nonEmpty()),
  /** An ISO 8601 time in UTC. */
  at: v.string(),
  kind: v.string(),
});

/** One line of the log. */
export type Entry<Kind extends Content = Content> = Kind &
  Pick<Infer<typeof anyEntry>, "v" | "id" | "at">;

/** The schema of an entry that withdraws earlier ones, since the log is only ever added to. */
export const forgetEntry = v.object({
  kind: v.literal("forget"),
  /** The IDs of lessons that are undone. */
  lessons: texts,
  /** The IDs of rounds whose ending was taken back, or replaced by a later one. */
  rounds: v.optional(texts),
});

/** An entry that withdraws earlier ones. */
export type ForgetEntry = Infer<typeof forgetEntry>;

/** Stamps some content. */
export function stamp<Kind extends Content>(content: Kind, id: string, at: string): Entry<Kind> {
  return { v: VERSION, id, at, ...content };
}

/** Whether an entry that has been read is of a kind. */
export function isKind<Kind extends EntryKind>(
  entry: Entry,
  kind: Kind,
): entry is Entry<Infer<Kind> & Content> {
  return entry.kind === kind.entries.kind.literal;
}

/** The IDs that an entry withdraws. */
export function withdrawnBy(entry: Entry): readonly string[] {
  return isKind(entry, forgetEntry) ? [...entry.lessons, ...(entry.rounds ?? [])] : [];
}

/** The entries of a kind that have not been withdrawn, oldest first. */
export function inForce<Kind extends EntryKind>(
  entries: readonly Entry[],
  kind: Kind,
): Entry<Infer<Kind> & Content>[] {
  const withdrawn = new Set(entries.flatMap(withdrawnBy));
  return entries.filter((entry) => isKind(entry, kind)).filter(({ id }) => !withdrawn.has(id));
}
