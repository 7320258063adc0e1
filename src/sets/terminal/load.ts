/** Opens the set that `--set` names, with the settings of the other flags. */
import { InputError, unwrap } from "../../core/errors.ts";
import { readBytes } from "../../core/node/files.ts";
import { warn } from "../../core/terminal/output.ts";
import { count, series } from "../../core/text/phrases.ts";
import { loadWords } from "../../hangman/node/words.ts";
import { readLanguage } from "../../hangman/rules/language.ts";
import { readMisses } from "../../hangman/rules/settings.ts";
import { hasWord } from "../../hangman/rules/word-list.ts";
import type { HangmanOptions } from "../../hangman/terminal/session.ts";
import { loadDeck } from "../../twenty/node/decks.ts";
import { languageOf, suggestKind, titleOfFile } from "../modes/intake.ts";
import { topicNamed } from "../modes/topic-list.ts";
import { setOfTopic } from "../modes/topics.ts";
import { languageName } from "../rules/language.ts";
import { type ReadList, readList } from "../rules/read.ts";
import type { WordSet } from "../rules/set.ts";
import { SET_LIMITS } from "../rules/set.ts";
import { sourceOfFile } from "../rules/source.ts";
import { flagFor, type ReadingFlags, readingOfFlags } from "./reading-flags.ts";

/** The flags that bear on a set. */
export type SetOptions = Pick<HangmanOptions, "language" | "misses"> & ReadingFlags;

const REMARKS_SHOWN = 200;

/** A topic by its name, or else the set in a file: `food` is built in, and `./food` is a file. */
export async function loadSet(nameOrPath: string, options: SetOptions): Promise<WordSet> {
  const { language, misses } = options;
  const settings = {
    ...(language !== undefined && { language: unwrap(readLanguage(language), "--language") }),
    ...(misses !== undefined && { misses: unwrap(readMisses(misses), "--misses") }),
  };
  const topic = topicNamed(nameOrPath);
  if (topic) return { ...setOfTopic(topic, (await loadDeck(topic.deck)).deck), ...settings };
  const list = await readListFile(nameOrPath, options);
  return {
    title: list.title || titleOfFile(nameOrPath),
    language: settings.language ?? (await settleLanguage(list, nameOrPath)),
    entries: list.entries,
    ...settings,
  };
}

async function readListFile(path: string, flags: ReadingFlags): Promise<ReadList> {
  const source = await sourceOfFile(readBytes(path, SET_LIMITS.fileBytes, "a word set"), path);
  const list = readList(source, readingOfFlags(source, flags));
  const { remarks, entries, rows } = list;
  const onRows = remarks.filter(({ row }) => row);
  const onWhole = remarks.filter(({ row }) => !row);
  const shown = [...onRows.slice(0, REMARKS_SHOWN), ...onWhole.slice(0, REMARKS_SHOWN)];
  source.notices.forEach(warn);
  for (const { row, text, change } of shown) {
    const how = change ? ` ${flagFor(change, source)} changes that.` : "";
    warn(`${path}${row ? `, row ${row}` : ""}: ${text}${how}`);
  }
  if (remarks.length > shown.length)
    warn(`${path}: and ${count(remarks.length - shown.length, "more remark")} like these.`);
  if (entries.length === 0)
    throw new InputError(`${path}: the set has no entries. Put one word or phrase on each line.`);
  if (suggestKind(list) === "deck")
    warn(`${path}: this looks like a deck for Twenty Questions, which takes --deck.`);
  else if (rows.some(({ isSplit }) => isSplit) && !flags.swap && flags.columns === undefined)
    warn(`${path}: ${describeColumns(list)}`);
  return list;
}

function describeColumns({ reading: { entry, clue, headings } }: ReadList): string {
  const how = "--separator, --headings and --columns change that";
  if (entry === "all") return `every cell is an entry. ${how}.`;
  const clues = clue === "none" ? "there are no clues" : `the clues in column ${clue + 1}`;
  const first = headings ? "" : ", with no headings";
  return `the entries are in column ${entry + 1} and ${clues}${first}. ${how}, --swap turns them round, and --columns all plays every cell.`;
}

/** Says which language was taken, unless it is plainly the user's own. */
async function settleLanguage(list: ReadList, path: string): Promise<string> {
  const english = loadWords();
  const { locale } = new Intl.Collator().resolvedOptions();
  const { likely, isSure } = await languageOf(list, path, [locale], (word) =>
    hasWord(english, word),
  );
  const [language = "en", ...others] = likely;
  const names = others.map((tag) => `${languageName(tag)} (${tag})`);
  const doubt = isSure ? "" : `, but it may be ${series([...names, "another"], "or")}`;
  if (!isSure || language !== locale.split("-")[0])
    warn(`${path}: took the language to be ${languageName(language)}${doubt}. --language sets it.`);
  return language;
}
