/** What the decks have learned, derived from the log. */

import type { Entry, LessonEntry } from "../../core/history/entries.ts";
import { keyOf } from "./deck.ts";
import { type Lesson, lessonOf } from "./learning.ts";

/** The lessons that have not been forgotten, oldest first: one deck's, or every deck's. */
export function lessonsIn(entries: readonly Entry[], deck?: string): Entry<LessonEntry>[] {
  const forgotten = new Set(
    entries.flatMap((entry) => (entry.kind === "forget" ? entry.lessons : [])),
  );
  let guessed: Set<string> | undefined;
  return entries.flatMap((entry) => {
    if (entry.kind !== "lesson" || forgotten.has(entry.id)) return [];
    if (deck !== undefined && entry.deck !== deck) return [];
    const { lesson } = entry;
    if (lesson.known !== undefined) return entry;
    // An older lesson does not say if its item was new. It was not, if its own round guessed it.
    guessed ??= new Set(entries.flatMap(guessedIn));
    const known = guessed.has(roundKey(entry.deck, lesson));
    return known ? { ...entry, lesson: { ...lesson, known } } : entry;
  });
}

function guessedIn(entry: Entry): string[] {
  const last = entry.kind === "twenty" && entry.mode === "smart" && entry.steps.at(-1);
  if (!last || !("item" in last) || !last.right) return [];
  return [roundKey(entry.deck, lessonOf(entry.steps, last.item))];
}

function roundKey(deck: string, { item, answers }: Lesson): string {
  return JSON.stringify([deck, item, answers.map(({ question, answer }) => [question, answer])]);
}

/** The name under which a player's own deck learns: the same in any folder and any format. */
export function ownDeckName(fileName: string): string {
  return `file:${keyOf(fileName.replace(/^.*[\\/]/, "").replace(/\.(txt|csv|tsv|xlsx)$/i, ""))}`;
}
