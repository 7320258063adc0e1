/** The two assignments whose programs are checked: the file that each reads, and how it is played. */
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { LIMITS } from "../../core/limits.ts";
import { packageFile, readBytes } from "../../core/node/files.ts";
import { decodeText } from "../../core/text/decode.ts";
import { isWord } from "../../core/text/letters.ts";
import { loadDeck } from "../../twenty/node/decks.ts";
import { builtInDeck } from "../../twenty/rules/built-in.ts";
import { formatClassic } from "../../twenty/rules/formats/classic.ts";
import { readDeck } from "../../twenty/rules/formats/read.ts";
import { linesOf } from "../rules/finding.ts";
import { checkHangman, type HangmanCheck } from "../rules/hangman/check.ts";
import { type Dictionary, readDictionary } from "../rules/hangman/dictionary.ts";
import { wordsWithin } from "../rules/sources.ts";
import { checkTwenty } from "../rules/twenty/check.ts";
import type { Assignment } from "./check-folder.ts";
import type { GameFile } from "./game-file.ts";

/** Hangman. `words` is the path that `--words` gave. */
export function hangmanAssignment(
  words: string | undefined,
  check: Omit<HangmanCheck, "dictionary">,
): Assignment {
  const load = (path: string) => ({
    path: resolve(path),
    bytes: readBytes(path, LIMITS.wordListBytes, "a word list"),
  });
  const given = words === undefined ? undefined : load(words);
  const shared: Dictionary | undefined = given && readDictionary(given.bytes, `${words}`);
  return {
    noun: "word list",
    name: "words",
    given,
    argumentLists: [
      ["{words}"],
      ["{words}", "{length}", "{misses}"],
      ["{length}", "{misses}"],
      ["{length}", "{misses}", "{words}"],
      ["{words}", "{misses}", "{length}"],
      ["{words}", "{length}"],
      ["{length}"],
    ],
    recognise: async (file, isNamed) => isWordList(decodeText(file.bytes, file.path), isNamed),
    builtIn: () => load(fileURLToPath(packageFile("dist/data/english.txt"))),
    within(program) {
      const text = wordsWithin(program).join("\n");
      return text ? { path: "its-own-words.txt", bytes: Buffer.from(text) } : undefined;
    },
    check(subject, file) {
      const dictionary = (file === given && shared) || readDictionary(file.bytes, file.path);
      return checkHangman(subject, { ...check, dictionary });
    },
  };
}

/** Tells a list from notes and from a game's transcript, which repeat their words and fill their lines. */
function isWordList(text: string, isNamed: boolean): boolean {
  const entries = text.match(/[^\s,;"[\]]+/g) ?? [];
  const words = entries.filter((entry) => entry.length > 1 && isWord(entry));
  const isListed = isNamed || words.length >= 100 || entries.length <= 1.2 * linesOf(text).length;
  return (
    isListed && words.length > 0.45 * entries.length && new Set(words).size >= 0.7 * words.length
  );
}

/** Twenty Questions. `name` is what `--deck` gave. */
export async function twentyAssignment(
  name: string | undefined,
  warn: (message: string) => void,
  onProgress: (played: number, total: number) => void,
): Promise<Assignment> {
  const loaded = name === undefined ? undefined : await loadDeck(name);
  loaded?.warnings.forEach(warn);
  let given: GameFile | undefined;
  if (name !== undefined && loaded)
    given = builtInDeck(name)
      ? { path: `${name}.txt`, bytes: Buffer.from(formatClassic(loaded.deck).text) }
      : { path: resolve(name), bytes: readBytes(name, LIMITS.deckBytes, "a deck") };
  return {
    noun: "deck",
    name: "deck",
    given,
    argumentLists: [["{deck}"]],
    recognise: async ({ bytes, path }) => (await readDeck(bytes, path)).deck.questions.length > 0,
    async check(subject, file) {
      const { deck } = (file === given && loaded) || (await readDeck(file.bytes, file.path));
      return checkTwenty(subject, {
        deck,
        onProgress: (played) => onProgress(played, deck.items.length),
      });
    },
  };
}
