/** Looks a built-in word up in the text that scripts/build-meanings.mjs writes. */

/** A word's meaning, if the text has one. That of a form, such as `goads`, names its headword. */
export function meaningIn(meanings: string, word: string): string | null {
  if (!/^[a-z]+$/.test(word)) return null;
  const line = new RegExp(`^(?:[a-z]+ )*${word}(?: [a-z]+)*\\|(.*?)\\|(.*)$`, "m");
  const [, headword, definition] = line.exec(meanings) ?? [];
  if (definition === undefined) return null;
  return headword === word ? definition : `(from “${headword}”) ${definition}`;
}
