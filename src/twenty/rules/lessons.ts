/** What the decks have learned, derived from the log. */

import type { Entry } from "../../core/history/entries.ts";
import { forgetEntry, inForce, isKind } from "../../core/history/entries.ts";
import type { Excerpt } from "../../core/history/log.ts";
import { evenlySpaced } from "../../core/lists.ts";
import { builtInDeck } from "./built-in.ts";
import { type Deck, keyOf } from "./deck.ts";
import type { LessonEntry } from "./entries.ts";
import { type Lesson, lessonEntry, twentyEntry } from "./entries.ts";
import { lessonOf } from "./learning.ts";
import { placesOf } from "./places.ts";

const SAMPLE_SIZE = 8;

/** The history that lessons are made from. */
export const LESSONS: Excerpt = { kinds: [lessonEntry, forgetEntry, twentyEntry], mode: "smart" };

/** The lessons that have not been forgotten, oldest first: those under one name, or all. */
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

/** The items that a lesson notes, to know its deck by. */
export function sampleOf(deck: Deck): string[] {
  return evenlySpaced(deck.items, SAMPLE_SIZE).map(({ name }) => name);
}

/**
 * The lessons that reach a deck: those under its name, if it has at least half of the items that
 * they noted. A lesson that noted none goes by its questions.
 */
export function lessonsAbout(
  name: string,
  deck: Deck,
  entries: readonly Entry[],
): Entry<LessonEntry>[] {
  const named = lessonsIn(entries, name);
  if (builtInDeck(name) || named.length === 0) return named;
  const places = placesOf(deck);
  const [items, questions] = [new Set(places.rows.keys()), new Set(places.columns.keys())];
  const hasHalf = (known: ReadonlySet<string>, texts: readonly string[]) =>
    2 * texts.filter((text) => known.has(keyOf(text))).length >= texts.length;
  const taught = new Set<string>();
  return named.filter(({ among, lesson: { item, answers, contrast } }) => {
    const asked = answers.map(({ question }) => question);
    const isAbout = among
      ? hasHalf(items, among)
      : asked.length > 0
        ? hasHalf(questions, asked)
        : !contrast ||
          [item, contrast.rival].map(keyOf).some((key) => items.has(key) || taught.has(key));
    // Later rounds were played with what this one taught.
    if (isAbout) taught.add(keyOf(item));
    if (isAbout && contrast) questions.add(keyOf(contrast.question));
    return isAbout;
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

/** The name under which a player's own deck is recorded: the same in any folder and any format. */
export function ownDeckName(fileName: string): string {
  return `file:${keyOf(fileName.replace(/^.*[\\/]/, "").replace(/\.(txt|csv|tsv|xlsx)$/i, ""))}`;
}
