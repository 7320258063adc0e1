/** The lessons in the browser's history. */
import { type Entry, stamp } from "../../../core/history/entries.ts";
import { parseExcerpt } from "../../../core/history/log.ts";
import { addEntries, history, newStamp } from "../../../core/web/history.ts";
import type { LessonEntry } from "../../rules/entries.ts";
import { LESSONS, lessonsIn } from "../../rules/lessons.ts";

/** The lessons in force: one deck's, or every deck's. */
export async function readLessons(deck?: string): Promise<Entry<LessonEntry>[]> {
  return lessonsIn(parseExcerpt(await history.all(), LESSONS).entries, deck);
}

/** Undoes lessons, by their IDs. */
export function forgetLessons(lessons: readonly string[]): Promise<boolean> {
  const { id, at } = newStamp();
  return addEntries([stamp({ kind: "forget", lessons }, id, at)]);
}
