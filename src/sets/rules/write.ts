/** Writes a set as text that reads back the same. */
import { joinCells } from "../../tables/csv.ts";
import { guard } from "../../tables/guard.ts";
import { languageName, languageNamed } from "./headings.ts";
import { readSet, sourceOfText } from "./read.ts";
import type { SetEntry, WordSet } from "./set.ts";

/** A CSV file of a set. The first heading names the language, so that the file keeps it. */
export function setToCsv({ language, entries }: WordSet): string {
  const name = languageName(language);
  // Without a byte order mark, Excel reads UTF-8 as the local code page.
  return `\ufeff${tableOf(entries, languageNamed(name) ? name : "word", ",")}\r\n`;
}

/** Entries as text to edit: `entry - clue` on each line, or a table where that would be misread. */
export function entriesToText(entries: readonly SetEntry[]): string {
  const lines = entries.map(({ text, clue }) => (clue ? `${text} - ${clue}` : text)).join("\n");
  const keyOf = (all: readonly SetEntry[]) =>
    JSON.stringify(all.map(({ text, clue }) => [text, clue]));
  const isSafe =
    !lines.includes('"') && keyOf(readSet(sourceOfText(lines, "")).entries) === keyOf(entries);
  return isSafe ? lines : tableOf(entries, "word", "|");
}

function tableOf(entries: readonly SetEntry[], heading: string, separator: string): string {
  return [[heading, "clue"], ...entries.map(({ text, clue = "" }) => [text, clue])]
    .map((cells) => joinCells(cells.map(guard), separator))
    .join("\r\n");
}
