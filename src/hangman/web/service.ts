/** Runs in the worker that plays Hangman. It holds the word lists, so the page never has to read one. */

import common from "../../../dist/data/common.txt?raw";
import english from "../../../dist/data/english.txt?raw";
import misses from "../../../dist/data/misses.txt?raw";
import type { AnyMode } from "../../core/modes/mode.ts";
import { titleOf } from "../../core/modes/resources.ts";
import { type RoundService, roundService } from "../../core/web/rounds/service.ts";
import type { HangmanResources } from "../modes/game.ts";
import { HOST_NAMES } from "../rules/hosts/all.ts";
import type { WordList } from "../rules/word-list.ts";
import { hasWord, parseWordList } from "../rules/word-list.ts";

const builtIn = { ...parseWordList(english), isAscii: true, suggestedMisses: JSON.parse(misses) };
const lists: Record<string, WordList> = { english: builtIn };
let commonWords: Set<string> | undefined;

function isCommon(word: string): boolean {
  commonWords ??= new Set(common.split("\n"));
  return commonWords.has(word);
}

/** The worker's functions. */
export interface HangmanService extends RoundService {
  /** Parses a list and keeps it. Throws if it is not a word list. */
  addList(name: string, bytes: Uint8Array): void;
  lengthsIn(name: string): readonly number[] | undefined;
  hostNames(): readonly string[];
  /** Whether the built-in list has a word. */
  isListed(word: string): boolean;
}

/** Makes them, for the modes that play on a word list. */
export function hangmanService(modes: Readonly<Record<string, AnyMode>>): HangmanService {
  return {
    ...roundService<HangmanResources>(modes, { lists, isCommon }),
    addList(name, bytes) {
      lists[name] = parseWordList(bytes, titleOf(name));
    },
    lengthsIn: (name) => lists[name]?.lengths,
    hostNames: () => HOST_NAMES,
    isListed: (word) => hasWord(builtIn, word),
  };
}
