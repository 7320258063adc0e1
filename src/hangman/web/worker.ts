/** The worker that plays Hangman. It holds the word lists, so the page never has to read one. */
import { expose } from "comlink";
import common from "../../../dist/data/common.txt?raw";
import english from "../../../dist/data/english.txt?raw";
import misses from "../../../dist/data/misses.txt?raw";
import { titleOf } from "../../core/modes/resources.ts";
import { roundService } from "../../core/web/rounds/service.ts";
import { receiveOpening } from "../../friends/modes/arrivals.ts";
import type { WordList } from "../modes/lists.ts";
import * as modes from "../modes/modes.ts";
import { HOST_NAMES } from "../rules/hosts/all.ts";
import { parseWordList } from "../rules/word-list.ts";

const builtIn = { ...parseWordList(english), isAscii: true, suggestedMisses: JSON.parse(misses) };
const lists: Record<string, WordList> = { english: builtIn };
let commonWords: Set<string> | undefined;

function isCommon(word: string): boolean {
  commonWords ??= new Set(common.split("\n"));
  return commonWords.has(word);
}

/** Judges an opening, here because the verdict says whether its word is in the built-in list. */
const judge: typeof receiveOpening = (opening, device, moment) =>
  receiveOpening(opening, device, { ...moment, list: builtIn });

const service = {
  ...roundService(modes, { lists, isCommon }),
  /** Parses a list and keeps it. Throws if it is not a word list. */
  addList(name: string, bytes: Uint8Array): void {
    lists[name] = parseWordList(bytes, titleOf(name));
  },
  lengthsIn: (name: string) => lists[name]?.lengths,
  hostNames: () => HOST_NAMES,
  judge,
};

/** The worker's functions. */
export type HangmanService = typeof service;

expose(service);
