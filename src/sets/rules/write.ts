/** Writes a set as a file that reads back the same. */
import { csvLine } from "../../tables/csv.ts";
import { languageIn, languageName } from "./language.ts";
import type { WordSet } from "./set.ts";

/** A CSV file of a set. The first heading names the language, so that the file keeps it. */
export function setToCsv({ language, entries }: WordSet): string {
  const name = languageName(language);
  const rows = [
    [languageIn(name) ? name : "entry", "clue"],
    ...entries.map(({ text, clue = "" }) => [text, clue]),
  ];
  // Without a byte order mark, Excel reads UTF-8 as the local code page.
  return `\ufeff${rows.map((cells) => `${csvLine(cells)}\r\n`).join("")}`;
}
