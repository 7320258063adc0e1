/** `fibber learned list|forget|export`. */
import { InputError } from "../../core/errors.ts";
import type { Entry } from "../../core/history/entries.ts";
import { columns } from "../../core/terminal/columns.ts";
import { readEntries } from "../../core/terminal/log-reader.ts";
import { appendNew } from "../../core/terminal/log-writer.ts";
import { plain, report, toJson, write, writeAll } from "../../core/terminal/output.ts";
import { localDate } from "../../core/text/dates.ts";
import { count, quoted } from "../../core/text/phrases.ts";
import { defaultDeck } from "../modes/choices.ts";
import { keyOf } from "../rules/deck.ts";
import type { LessonEntry } from "../rules/entries.ts";
import { teach } from "../rules/learning.ts";
import { LESSONS, lessonsIn } from "../rules/lessons.ts";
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
  const lessons = lessonsFor(options);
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
export function forget(targets: readonly string[], options: LearnedOptions): void {
  const lessons = lessonsFor(options);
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
  const lessons = lessonsFor({ deck: source }).map((entry) => entry.lesson);
  const deck = teach(await openDeck(source), lessons);
  await (out === undefined ? printDeck(deck, options.json) : saveDeck(deck, out, options));
}

function lessonsFor({ deck }: LearnedOptions): Entry<LessonEntry>[] {
  return lessonsIn(readEntries(LESSONS), deck === undefined ? undefined : historyName(deck));
}
