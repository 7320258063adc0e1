/** Opens the set that `--set` names, with the settings of the other flags. */
import { InputError, unwrap } from "../../core/errors.ts";
import { readBytes } from "../../core/node/files.ts";
import { warn } from "../../core/terminal/output.ts";
import { count, quoted } from "../../core/text/phrases.ts";
import { readLanguage } from "../../hangman/rules/language.ts";
import { readMisses } from "../../hangman/rules/settings.ts";
import type { HangmanOptions } from "../../hangman/terminal/session.ts";
import { loadDeck } from "../../twenty/node/decks.ts";
import { type Reading, setOf, suggestKind } from "../modes/reading.ts";
import type { WordSet } from "../modes/set.ts";
import { topicNamed } from "../modes/topic-list.ts";
import { setOfTopic } from "../modes/topics.ts";
import { readSet, sourceOfFile } from "../rules/read.ts";
import { SET_LIMITS } from "../rules/set.ts";

/** The flags that bear on a set. */
export type SetOptions = Pick<HangmanOptions, "language" | "misses"> & { readonly swap?: boolean };

const SKIPS_SHOWN = 5;

/** A topic by its name, or else the set in a file: `food` is built in, and `./food` is a file. */
export async function loadSet(nameOrPath: string, options: SetOptions): Promise<WordSet> {
  const { language, misses, swap } = options;
  const settings = {
    ...(language !== undefined && { language: unwrap(readLanguage(language), "--language") }),
    ...(misses !== undefined && { misses: unwrap(readMisses(misses), "--misses") }),
  };
  const topic = topicNamed(nameOrPath);
  if (topic) return { ...setOfTopic(topic, (await loadDeck(topic.deck)).deck), ...settings };
  return { ...(await readSetFile(nameOrPath, swap)), ...settings };
}

async function readSetFile(path: string, swap = false): Promise<WordSet> {
  const source = await sourceOfFile(readBytes(path, SET_LIMITS.fileBytes, "a word set"), path);
  const reading = readSet(source, swap);
  [...reading.notices, ...skipsOf(reading, path)].forEach(warn);
  if (reading.entries.length === 0)
    throw new InputError(`${path}: the set has no entries. Put one word or phrase on each line.`);
  if (suggestKind(source) === "deck")
    warn(`${path}: this looks like a deck for Twenty Questions, which takes --deck.`);
  else if (reading.isAmbiguous && !swap)
    warn(`${path}: read each line as an entry and then its clue. --swap turns them round.`);
  return setOf(reading, path, [new Intl.Collator().resolvedOptions().locale]);
}

function skipsOf({ skipped }: Reading, path: string): string[] {
  const lines = skipped
    .slice(0, SKIPS_SHOWN)
    .map(({ row, text, reason }) => `${path}, row ${row}: skipped ${quoted(text)}, as ${reason}.`);
  const more = skipped.length - lines.length;
  return more > 0 ? [...lines, `${path}: skipped ${count(more, "more row")}.`] : lines;
}
