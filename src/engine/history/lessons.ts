/** What the decks have learned, derived from the log. */
import { keyOf } from "../twenty/deck.ts";
import type { Entry, LessonEntry } from "./entries.ts";

/** The lessons that have not been forgotten, oldest first: one deck's, or every deck's. */
export function lessonsIn(entries: readonly Entry[], deck?: string): Entry<LessonEntry>[] {
  const forgotten = new Set(
    entries.flatMap((entry) => (entry.kind === "forget" ? entry.lessons : [])),
  );
  return entries.filter(
    (entry): entry is Entry<LessonEntry> =>
      entry.kind === "lesson" &&
      (deck === undefined || entry.deck === deck) &&
      !forgotten.has(entry.id),
  );
}

/** The name under which a player's own deck learns: the same in any folder and any format. */
export function ownDeckName(fileName: string): string {
  return `file:${keyOf(fileName.replace(/^.*[\\/]/, "").replace(/\.(txt|csv|tsv|xlsx)$/i, ""))}`;
}

/** False for a line of the log that cannot be a lesson or undo one, and so need not be parsed. */
export function mayConcernLessons(line: string): boolean {
  return line.includes('"lesson');
}
