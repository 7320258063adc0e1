/** The worker that plays Hangman. It holds the word lists, so the page never has to read one. */
import { expose } from "comlink";
import common from "../../../dist/data/common.txt?raw";
import english from "../../../dist/data/english.txt?raw";
import misses from "../../../dist/data/misses.txt?raw";
import { receiveOpening } from "../../play/friends/arrivals.ts";
import { HOST_NAMES } from "../../play/hangman/hosts.ts";
import { parseWordList, type WordList } from "../../play/hangman/lists.ts";
import * as modes from "../../play/hangman/modes.ts";
import { titleOf } from "../../play/resources.ts";
import { roundService } from "../rounds/service.ts";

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
