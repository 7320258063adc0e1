/** CSV and TSV files as sheets, whichever separator they really use. */
/// <reference path="./papaparse.d.ts" />
import Papa from "papaparse";
import { InputError } from "../core/errors.ts";
import { LIMITS, lineTooLong } from "../core/limits.ts";
import { best } from "../core/lists.ts";
import { linesOf } from "../core/text/decode.ts";
import { isBlank } from "./cell-text.ts";
import { collectTop, type Row, type RowVisitor, type Sheet } from "./sheet.ts";

// On a tie the comma loses, since it is also found in sentences and decimals.
const SEPARATORS = ["\t", ";", ",", "|"];
/** Tabs and bars go with either mark, so they tell nothing. */
const DECIMAL_MARKS: Record<string, Sheet["decimalMark"]> = { ",": ".", ";": "," };
const SEPARATOR_LINE = /^"?sep=([^"\s]|\t)"?[,;\t ]*(?=\r?\n)/i;
const CHUNK_LENGTH = 2 ** 20;
/** Nobody types a longer file, and mending its quotation marks could fill the memory. */
const LONGEST_MENDED = 2 ** 23;

/** A text read with one separator. */
export interface CsvSheet extends Sheet {
  scan(visit: RowVisitor): void;
  /** The fewest rows of text that it can have. This is much quicker than a scan. */
  countRows(): number;
}

/** The sheet in a text. Its separator is the one whose first rows score highest; 0 is no fit. */
export function csvSheet(
  content: string,
  source: string,
  score: (top: readonly Row[]) => readonly number[],
): CsvSheet {
  // Papa takes one kind of line end. The CR of a CRLF stays, since removing it would copy the text.
  const lines = content.replace(/\r(?!\n)/g, "\n");
  const [declaration = "", declared] = SEPARATOR_LINE.exec(lines) ?? [];
  const text = lines.slice(declaration.length);
  const choices: { separator: string; top: Row[] }[] = [];
  let fault: unknown;
  for (const separator of declared ? [declared] : SEPARATORS) {
    const top: Row[] = [];
    try {
      scan(text, separator, source, collectTop(top));
      choices.push({ separator, top });
    } catch (error) {
      // Quotation marks that are in order under the right separator may not be under a wrong one.
      fault ??= error;
    }
  }
  if (fault && !choices.some(({ top }) => score(top)[0])) throw fault;
  const { separator, top } = best(choices, ({ top }) => score(top));
  return {
    source,
    top,
    guarded: true,
    padded: true,
    decimalMark: DECIMAL_MARKS[separator],
    scan: (visit) => scan(text, separator, source, visit),
    countRows: () => countRows(text, separator),
  };
}

/** The rows that are not empty, of a text whose separator is known and whose lines end in LF. */
export function csvRows(text: string, separator: string, source: string): Row[] {
  const rows: Row[] = [];
  scan(text, separator, source, (row) => void rows.push(row));
  return rows;
}

/** Cells as a file holds them. Any reader's guess at the separator leaves each one whole. */
export function joinCells(cells: readonly string[], separator: string): string {
  return Papa.unparse([cells], { delimiter: separator, quotes: (cell) => /[,;|]/.test(cell) });
}

function scan(content: string, separator: string, source: string, visit: RowVisitor): void {
  let number = 0;
  const unclosed = () =>
    new InputError(
      `${source}, row ${number + 1}: a quotation mark opens a cell, and none closes it at the cell's end. Add one, or remove it.`,
    );
  const text = mendQuotes(content, separator);
  // Papa's own chunk option keeps a copy of every chunk, which doubles the memory of a large file.
  const parser = new Papa.Parser({ delimiter: separator, newline: "\n" });
  for (let start = 0, length = CHUNK_LENGTH; ; ) {
    const chunk = text.slice(start, start + length);
    const isLast = start + length >= text.length;
    const { data, errors, meta } = parser.parse(chunk, 0, !isLast);
    for (const [index, cells] of data.entries()) {
      if (index === errors[0]?.row) throw unclosed();
      number++;
      if (!cells.every(isBlank) && visit({ number, cells })) return;
    }
    if (isLast) return;
    if (data.length > 0) start += meta.cursor;
    else if (length === CHUNK_LENGTH) length = LIMITS.deckLineLength;
    else throw chunk.includes("\n") ? unclosed() : lineTooLong(`${source}, row ${number + 1}`);
  }
}

/** Papa misreads two things that people type: a space before a quoted cell, and "Big" Ben. */
function mendQuotes(text: string, separator: string): string {
  const inCell = `[^${escaped(separator)}\\r\\n]`;
  const suspect = new RegExp(`"(?<=(?<!${inCell}) +"|${inCell}"(?=${inCell}))`);
  if (text.length > LONGEST_MENDED || !suspect.test(text)) return text;
  const opened = new RegExp(`(?<!${inCell}) *"([^"]*(?:""[^"]*)*)"(?!")(${inCell}*)`, "g");
  return text.replace(opened, (cell, inside: string, after: string) => {
    if (after.trim() === "") return `"${inside}"`;
    const isUnclosed = inside.includes(separator) || inside.includes("\n");
    return isUnclosed ? cell.trimStart() : joinCells([cell], separator);
  });
}

function countRows(text: string, separator: string): number {
  const hasText = new RegExp(`[^${escaped(separator)}\\s\\0-\\x1f"]`);
  let total = 0;
  let isInCell = false;
  for (const line of linesOf(text)) {
    // A line may end inside a cell if its last quotation mark, pairs aside, could open one.
    let mark = line.lastIndexOf('"');
    while (mark > 0 && line[mark - 1] === '"') mark = line.slice(0, mark - 1).lastIndexOf('"');
    if (mark >= 0) isInCell = [undefined, separator, " "].includes(line[mark - 1]);
    if (!isInCell && hasText.test(line) && ++total > 2 * LIMITS.deckItems) break;
  }
  return total;
}

function escaped(separator: string): string {
  return separator.replace(/\W/, "\\$&");
}
