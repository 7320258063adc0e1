/** `fibber hangman --words FILE --language TAG`. */
import { InputError, unwrap } from "../../engine/errors.ts";
import { LIMITS } from "../../engine/limits.ts";
import { readBytes } from "../../node/files.ts";
import type { WordList } from "../../play/hangman/lists.ts";
import { parseWordListIn, readLanguage } from "../../play/hangman/phrase.ts";

/** The word list in a file, with a language's own case and keys. */
export function loadWordsIn(tag: string, path: string | undefined): WordList {
  const language = unwrap(readLanguage(tag), "--language");
  if (path === undefined)
    throw new InputError("--language goes with --words or --set. The built-in list is English.");
  return parseWordListIn(language, readBytes(path, LIMITS.wordListBytes, "a word list"), path);
}
