/** Loads word lists from disk. */

import { readFileSync } from "node:fs";
import { LIMITS } from "../../core/limits.ts";
import { packageFile, readBytes } from "../../core/node/files.ts";
import { meaningIn } from "../rules/meanings.ts";
import { parseWordList, type WordList } from "../rules/word-list.ts";

/** The word list in a file, or the built-in one. */
export function loadWords(path?: string): WordList {
  return path === undefined
    ? parseWordList(readFileSync(packageFile("dist/data/english.txt")))
    : parseWordList(readBytes(path, LIMITS.wordListBytes, "a word list"), path);
}

let common: ReadonlySet<string> | undefined;

/** Whether an English word is in everyday use (SCOWL size 20). The `obscure` host asks this. */
export function isCommon(word: string): boolean {
  common ??= new Set(readFileSync(packageFile("dist/data/common.txt"), "latin1").split("\n"));
  return common.has(word);
}

let meanings: string | undefined;

/** The meaning of a word of the built-in list, from WordNet, if it has one. */
export function meaningOf(word: string): string | null {
  meanings ??= readFileSync(packageFile("dist/data/meanings.txt"), "latin1");
  return meaningIn(meanings, word);
}
