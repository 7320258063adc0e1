/** The lessons in the browser's history. */
import { type Entry, stamp } from "../../../core/history/entries.ts";
import { parseExcerpt } from "../../../core/history/log.ts";
import { addEntries, history, newStamp } from "../../../core/web/history.ts";
import type { Deck } from "../../rules/deck.ts";
import { changeText, followChange, type TextChange } from "../../rules/edits.ts";
import type { LessonEntry } from "../../rules/entries.ts";
import { LESSONS, lessonsAbout, lessonsIn } from "../../rules/lessons.ts";

/** The lessons in force, of every deck. */
export async function readLessons(): Promise<Entry<LessonEntry>[]> {
  return lessonsIn(parseExcerpt(await history.all(), LESSONS).entries);
}

/** Undoes lessons, and adds any that take their place in the same write. */
export function forgetLessons(
  lessons: readonly Entry[],
  replacements: readonly Entry[] = [],
): Promise<boolean> {
  const { id, at } = newStamp();
  const forget = stamp({ kind: "forget", lessons: lessons.map(({ id }) => id) }, id, at);
  return addEntries([...replacements, forget]);
}

let revised: Promise<unknown> = Promise.resolve();

/** Rewrites the lessons that a change to a deck touches. Each keeps its time, and so its order. */
export function reviseLessons(name: string, deck: Deck, change: TextChange): Promise<unknown> {
  // One at a time, or two quick changes would each make a copy of the same lesson.
  const next = () => revise(name, deck, change);
  revised = revised.then(next, next);
  return revised;
}

async function revise(name: string, deck: Deck, change: TextChange): Promise<void> {
  const edited = changeText(change)(deck);
  const revisions = lessonsAbout(name, deck, await readLessons())
    .map((old) => ({ old, next: followChange(old, change, edited) }))
    .filter(({ old, next }) => next !== old);
  if (revisions.length === 0) return;
  await forgetLessons(
    revisions.map(({ old }) => old),
    revisions.flatMap(({ next }) => (next ? { ...next, id: newStamp().id } : [])),
  );
}
