/** The lessons in the browser's history. */
import { type Entry, type LessonEntry, stamp } from "../../../core/history/entries.ts";
import { parseLog } from "../../../core/history/log.ts";
import { bearsOnLessons } from "../../../core/history/relevance.ts";
import { addEntries, history, newStamp } from "../../../core/web/history.ts";
import { lessonsIn } from "../../rules/lessons.ts";

/** The lessons in force: one deck's, or every deck's. */
export async function readLessons(deck?: string): Promise<Entry<LessonEntry>[]> {
  const lines = (await history.all()).filter(bearsOnLessons);
  return lessonsIn(parseLog(lines, (entry) => entry).entries, deck);
}

/** Undoes lessons, by their IDs. */
export function forgetLessons(lessons: readonly string[]): Promise<boolean> {
  const { id, at } = newStamp();
  return addEntries([stamp({ kind: "forget", lessons }, id, at)]);
}
