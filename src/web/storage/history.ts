/** The history log in the browser: each entry's line of JSON, under its ID. */
import { type Content, type Entry, type LessonEntry, stamp } from "../../engine/history/entries.ts";
import { lessonsIn, mayConcernLessons } from "../../engine/history/lessons.ts";
import { asLine, type Line, parseLog } from "../../engine/history/log.ts";
import { openShelf, type Shelf } from "./shelf.ts";

/** Every line. Text leaves storage far faster than objects do, and most is never parsed here. */
export const history: Shelf<string> = openShelf("history", (value) => typeof value === "string");

/** The lessons in force: one deck's, or every deck's. */
export async function readLessons(deck?: string): Promise<Entry<LessonEntry>[]> {
  return lessonsIn(await entriesWhere(mayConcernLessons), deck);
}

/** Whether a day's puzzle has been finished before. */
export async function hasFinished(date: string): Promise<boolean> {
  const entries = await entriesWhere((line) => line.includes(`"${date}"`));
  return entries.some((entry) => entry.kind === "hangman" && entry.date === date);
}

/** Adds the lines whose IDs are not there yet. */
export function addLines(lines: readonly Line[]): Promise<void> {
  return history.change(
    lines.map(({ id }) => id),
    (old, index) => old ?? lines[index]?.text,
  );
}

/** Saves what a round produced. Doing so twice under one ID is harmless. */
export function remember(id: string, contents: readonly Content[]): Promise<void> {
  const at = new Date().toISOString();
  return addLines(contents.map((content, index) => asLine(stamp(content, `${id}-${index}`, at))));
}

async function entriesWhere(wanted: (line: string) => boolean): Promise<readonly Entry[]> {
  return parseLog((await history.all()).filter(wanted), (entry) => entry).entries;
}
