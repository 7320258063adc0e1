/** `fibber learned list|forget|export`. */
import { existsSync } from "node:fs";
import { InputError } from "../../core/errors.ts";
import type { Entry } from "../../core/history/entries.ts";
import { columns } from "../../core/terminal/columns.ts";
import { readEntries } from "../../core/terminal/log-reader.ts";
import { appendNew } from "../../core/terminal/log-writer.ts";
import { plain, report, toJson, warn, write, writeAll } from "../../core/terminal/output.ts";
import { localDate } from "../../core/text/dates.ts";
import { count, quoted } from "../../core/text/phrases.ts";
import { defaultDeck } from "../modes/choices.ts";
import { builtInDeck } from "../rules/built-in.ts";
import { type Deck, keyOf } from "../rules/deck.ts";
import type { LessonEntry } from "../rules/entries.ts";
import { teach } from "../rules/learning.ts";
import { LESSONS, lessonsAbout, lessonsIn } from "../rules/lessons.ts";
import { type DeckOptions, printDeck, saveDeck } from "./deck-commands.ts";
import { historyName, openDeck } from "./open-deck.ts";

/** The flags of the learned commands. */
export interface LearnedOptions extends DeckOptions {
  readonly deck?: string;
  readonly all?: boolean;
}

const ID_SHOWN = 8;

/** Lists the lessons in force. */
export async function list(options: LearnedOptions): Promise<void> {
  const lessons = await lessonsFor(options);
  if (options.json) {
    return writeAll(
      lessons.map(
        ({ id, at, deck, lesson }) => `${toJson({ event: "lesson", id, at, deck, ...lesson })}\n`,
      ),
    );
  }
  const rows = lessons.map(({ id, at, deck, lesson }) =>
    [
      id.slice(0, ID_SHOWN),
      localDate(new Date(at)),
      deck,
      lesson.item,
      count(lesson.answers.length, "answer"),
      lesson.contrast?.question ?? "",
    ].map(plain),
  );
  const table = columns([["ID", "Day", "Deck", "Item", "Learned", "New question"], ...rows]);
  write(`${rows.length > 0 ? table : 'Nothing has been learned yet. Play "fibber twenty".'}\n`);
}

/** Undoes the lessons with the given IDs or items; or all of them; or else the latest. */
export async function forget(targets: readonly string[], options: LearnedOptions): Promise<void> {
  const lessons = await lessonsFor(options);
  const named = targets.flatMap((target) => {
    const matches = lessons.filter(
      ({ id, lesson }) =>
        keyOf(lesson.item) === keyOf(target) ||
        (target.length >= ID_SHOWN && id.startsWith(target)),
    );
    if (matches.length > 0) return matches;
    throw new InputError(
      `No lesson has the ID or item ${quoted(target)}. See "fibber learned list".`,
    );
  });
  const chosen = options.all
    ? lessons
    : targets.length > 0
      ? [...new Set(named)]
      : lessons.slice(-1);
  const ids = chosen.map(({ id }) => id);
  if (ids.length > 0) appendNew({ kind: "forget", lessons: ids });
  const items = [...new Set(chosen.map(({ lesson }) => lesson.item))];
  const about = items.length === 1 ? `, about ${plain(items.join())}` : "";
  report(
    options.json,
    { event: "forgot", lessons: ids },
    `Forgot ${count(ids.length, "lesson")}${about}.`,
  );
}

/** Writes a deck together with all that it has learned, or prints it if there is no file. */
export async function exportLearned(
  out: string | undefined,
  options: LearnedOptions,
): Promise<void> {
  const source = options.deck ?? defaultDeck("twenty");
  const written = await openDeck(source);
  const deck = teach(
    written,
    reaching(source, written).map(({ lesson }) => lesson),
  );
  await (out === undefined ? printDeck(deck, options.json) : saveDeck(deck, out, options));
}

/** A file's own lessons. With no file to go by, they are all those under its name. */
async function lessonsFor({ deck }: LearnedOptions): Promise<Entry<LessonEntry>[]> {
  if (deck !== undefined && !builtInDeck(deck) && existsSync(deck))
    return reaching(deck, await openDeck(deck));
  return lessonsIn(readEntries(LESSONS), deck === undefined ? undefined : historyName(deck));
}

function reaching(source: string, deck: Deck): Entry<LessonEntry>[] {
  const [name, entries] = [historyName(source), readEntries(LESSONS)];
  const lessons = lessonsAbout(name, deck, entries);
  const others = lessonsIn(entries, name).length - lessons.length;
  if (others > 0)
    warn(`${source}: left out ${count(others, "lesson")} about another deck of this name.`);
  return lessons;
}
