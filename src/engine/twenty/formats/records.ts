/** The syntax of CSV and TSV (RFC 4180), with any separator and any mix of line ends. */
/// <reference path="./libraries.d.ts" />
import Papa from "papaparse";
import { InputError } from "../../errors.ts";
import { LONGEST_LINE } from "./lines.ts";

const QUOTE = 0x22;
const SPACE = 0x20;
/** A row on more lines than this has lost its closing quotation mark. */
const MOST_LINES = 20_000;

/** The text of one row. A quoted cell can spread it over several lines. */
export interface TextRow {
  readonly number: number;
  readonly text: string;
}

/** Joins lines into rows. Papa would split every cell too, too slowly to refuse a huge file. */
export function* textRows(
  lines: Iterable<string>,
  separator: string,
  source: string,
): Generator<TextRow> {
  let number = 1;
  let open: string | undefined;
  let spread = 0;
  for (const line of lines) {
    const text = open === undefined ? line : `${open}\n${line}`;
    if (endsInQuotes(line, separator, open !== undefined)) {
      open = text;
      if (++spread > MOST_LINES || text.length > LONGEST_LINE) break;
    } else {
      open = undefined;
      spread = 0;
      yield { number: number++, text };
    }
  }
  if (open !== undefined) throw unclosed(source, number);
}

/** The cells of a row. */
export function splitRow(row: TextRow, separator: string, source: string): string[] {
  const text = row.text.includes('"') ? mendQuotes(row, separator, source) : row.text;
  const { data, errors } = Papa.parse(text, { delimiter: separator, newline: "\n" });
  if (errors.length > 0) throw unclosed(source, row.number);
  return data[0] ?? [""];
}

/** Cells as a file holds them. Any reader's guess at the separator leaves each one whole. */
export function joinCells(cells: readonly string[], separator: string): string {
  return Papa.unparse([cells], { delimiter: separator, quotes: (cell) => /[,;|]/.test(cell) });
}

/** Papa misreads two things that people type: a space before a quoted cell, and "Big" Ben. */
function mendQuotes({ number, text }: TextRow, separator: string, source: string): string {
  const other = `[^${separator.replace(/\W/, "\\$&")}]`;
  const opened = new RegExp(`(?<!${other}) *"([^"]*(?:""[^"]*)*)"(?!")(${other}*)`, "g");
  return text.replace(opened, (cell, inside: string, after: string) => {
    if (after.trim() === "") return `"${inside}"`;
    if (inside.includes(separator) || inside.includes("\n")) throw unclosed(source, number);
    return joinCells([cell], separator);
  });
}

/**
 * Whether a line ends inside a quoted cell. Pairs of marks change nothing. A lone mark right after
 * a separator opens or closes, and any other leaves no cell open, so going backwards ends early.
 */
function endsInQuotes(line: string, separator: string, startsInQuotes: boolean): boolean {
  if (!line.includes('"')) return startsInQuotes;
  let flipped = false;
  for (let i = line.length - 1; i >= 0; i--) {
    if (line.charCodeAt(i) !== QUOTE) continue;
    if (i > 0 && line.charCodeAt(i - 1) === QUOTE) i--;
    else {
      while (i > 0 && line.charCodeAt(i - 1) === SPACE) i--;
      if (i > 0 && line[i - 1] !== separator) return flipped;
      flipped = !flipped;
    }
  }
  return startsInQuotes !== flipped;
}

function unclosed(source: string, row: number): InputError {
  return new InputError(
    `${source}, row ${row}: a quotation mark opens a cell, and none closes it at the cell's end. Add one, or remove it.`,
  );
}
