/** `fibber hangman --words FILE --language TAG`. */
import { InputError, unwrap } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { readBytes } from "../../core/node/files.ts";
import { readLanguage } from "../rules/language.ts";
import { parseWordListIn } from "../rules/phrase.ts";
import type { WordList } from "../rules/word-list.ts";

/** The word list in a file, with a language's own case and keys. */
export function loadWordsIn(tag: string, path: string | undefined): WordList {
  const language = unwrap(readLanguage(tag), "--language");
  if (path === undefined)
    throw new InputError("--language goes with --words or --set. The built-in list is English.");
  return parseWordListIn(language, readBytes(path, LIMITS.wordListBytes, "a word list"), path);
}
