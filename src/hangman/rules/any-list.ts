/** Takes a plain array of words wherever a word list is asked for. */
import { InputError } from "../../core/errors.ts";
import { parseWordList, type WordList } from "./word-list.ts";

const parsed = new WeakMap<readonly string[], WordList>();

/** A word list as it is, or the list that an array of words makes. */
export function asWordList(list: WordList | readonly string[]): WordList {
  if (typeof (list as WordList | undefined)?.words === "function") return list as WordList;
  if (!Array.isArray(list))
    throw new InputError("A list must be an array of words, or come from parseWordList.");
  const made = parsed.get(list) ?? parseWordList(list.join("\n"));
  parsed.set(list, made);
  return made;
}
