/** What the decks have learned, derived from the log. */

import type { Entry } from "../../core/history/entries.ts";
import { forgetEntry, inForce, isKind } from "../../core/history/entries.ts";
import type { Excerpt } from "../../core/history/log.ts";
import { keyOf } from "./deck.ts";
import type { LessonEntry } from "./entries.ts";
import { type Lesson, lessonEntry, twentyEntry } from "./entries.ts";
import { lessonOf } from "./learning.ts";

/** The history that lessons are made from. */
export const LESSONS: Excerpt = { kinds: [lessonEntry, forgetEntry, twentyEntry], mode: "smart" };

/** The lessons that have not been forgotten, oldest first: one deck's, or every deck's. */
export function lessonsIn(entries: readonly Entry[], deck?: string): Entry<LessonEntry>[] {
  let guessed: Set<string> | undefined;
  return inForce(entries, lessonEntry).flatMap((entry) => {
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
  if (!isKind(entry, twentyEntry) || entry.mode !== "smart") return [];
  const last = entry.steps.at(-1);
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
