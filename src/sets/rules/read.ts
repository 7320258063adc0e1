/** Reads a word set from pasted text, or from a text, CSV, TSV or xlsx file. */

import { checkSize } from "../../core/limits.ts";
import { cleanText, PHRASE_LENGTH, readPhrase } from "../../hangman/rules/phrase.ts";
import { readRows, textOfFile } from "../../tables/rows.ts";
import type { Row } from "../../tables/sheet.ts";
import { layoutOf, type Skipped } from "./layout.ts";
import { MOST_ROWS, rowsOfText, tooManyEntries } from "./lines.ts";
import { SET_LIMITS, type SetEntry, titleFrom } from "./set.ts";

/** A file's rows, before it is known what they are. */
export interface Source {
  readonly name: string;
  readonly rows: readonly Row[];
  readonly notices: readonly string[];
}

/** What was read, for a person to check. It may have no entries. */
export interface Reading {
  /** The title line, if there is one. */
  readonly title?: string;
  /** The language that heads the entries' column, if one does. */
  readonly language?: string;
  readonly entries: readonly SetEntry[];
  readonly skipped: readonly Skipped[];
  readonly notices: readonly string[];
  /** Set where nothing says which of two columns holds the entries. */
  readonly isAmbiguous: boolean;
}

/** The rows of a file. Throws an `InputError` if it is no text or workbook, or is past a limit. */
export async function sourceOfFile(bytes: Uint8Array, name: string): Promise<Source> {
  checkSize(name, bytes.length, SET_LIMITS.fileBytes, "a word set");
  const notices: string[] = [];
  const text = textOfFile(bytes, name, (notice) => notices.push(notice));
  if (text !== undefined) return { ...sourceOfText(text, name), notices };
  const sheet = await readRows(bytes, name, MOST_ROWS);
  const rows = sheet.rows.map((row) => ({ ...row, cells: row.cells.map(cleanText) }));
  return { name, rows, notices: sheet.notices };
}

/** The rows of a text. */
export function sourceOfText(text: string, name: string): Source {
  checkSize(name, text.length, SET_LIMITS.fileBytes, "a word set");
  return { name, rows: rowsOfText(text, name), notices: [] };
}

/** The entries in some rows. `swap` takes the clues for the entries, and the entries for the clues. */
export function readSet(source: Source, swap: boolean = false): Reading {
  const layout = layoutOf(source.rows);
  const entries: SetEntry[] = [];
  const skipped = [...layout.skipped];
  const firstRows = new Map<string, number>();
  for (const { row, ...pair } of layout.pairs) {
    const [text, clue] = swap && pair.clue ? [pair.clue, pair.text] : [pair.text, pair.clue];
    const first = firstRows.get(text.toLowerCase());
    const reason = faultOf(text, clue) ?? (first && `it repeats row ${first}`);
    if (reason) skipped.push({ row, text: text || clue, reason });
    else if (entries.push(clue ? { text, clue } : { text }) > SET_LIMITS.entries)
      throw tooManyEntries(source.name);
    else firstRows.set(text.toLowerCase(), row);
  }
  return {
    title: layout.title && titleFrom(layout.title),
    language: layout.languages?.[Number(swap)],
    entries,
    skipped: skipped.sort((a, b) => a.row - b.row),
    notices: [...source.notices, ...layout.notices.map((notice) => `${source.name}: ${notice}`)],
    isAmbiguous:
      !layout.isHeaded && layout.notices.length === 0 && entries.some(({ clue }) => clue),
  };
}

function faultOf(text: string, clue: string): string | undefined {
  if (text === "") return "it is a clue without an entry";
  const phrase = readPhrase(text);
  if (!phrase.ok)
    return phrase.reason === "too-long"
      ? `it has over ${PHRASE_LENGTH} characters`
      : "it has no letters";
  return clue.length > SET_LIMITS.clue
    ? `its clue has over ${SET_LIMITS.clue} characters`
    : undefined;
}
