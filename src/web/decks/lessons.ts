/** The lessons in the browser's history. */
import { type Entry, type LessonEntry, stamp } from "../../engine/history/entries.ts";
import { lessonsIn } from "../../engine/history/lessons.ts";
import { parseLog } from "../../engine/history/log.ts";
import { bearsOnLessons } from "../../engine/history/relevance.ts";
import { addEntries, history, newStamp } from "../storage/history.ts";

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
