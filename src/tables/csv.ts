/** CSV and TSV files as sheets, whichever separator they really use. */
/// <reference path="./papaparse.d.ts" />
import Papa from "papaparse";
import { InputError } from "../core/errors.ts";
import { LIMITS, lineTooLong } from "../core/limits.ts";
import { best } from "../core/lists.ts";
import { linesOf } from "../core/text/decode.ts";
import { isBlank } from "./cell-text.ts";
import { guard } from "./guard.ts";
import { collectTop, type Row, type RowVisitor, type Sheet } from "./sheet.ts";

// On a tie the comma loses, since it is also found in sentences and decimals.
const SEPARATORS = ["\t", ";", ",", "|"];
/** Tabs and bars go with either mark, so they tell nothing. */
const DECIMAL_MARKS: Record<string, Sheet["decimalMark"]> = { ",": ".", ";": "," };
const SEPARATOR_LINE = /^"?sep=([^"\s]|\t)"?[,;\t ]*(?=\r?\n)/i;
/** How much of a text each separator is tried on. */
const TRIED_LENGTH = LIMITS.deckLineLength;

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
  checkLines(text, source);
  const start = text.slice(0, text.indexOf("\n", TRIED_LENGTH) + 1 || undefined);
  const choices: { separator: string; top: Row[] }[] = [];
  let fault: unknown;
  for (const separator of declared ? [declared] : SEPARATORS) {
    const top: Row[] = [];
    try {
      scan(start, separator, source, collectTop(top));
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

/** A row as a file holds it, with formulas guarded. Any guess at the separator leaves cells whole. */
export function csvLine(cells: readonly string[], separator: string = ","): string {
  const quotes = (cell: string) => /[,;|]/.test(cell);
  return Papa.unparse([cells.map(guard)], { delimiter: separator, quotes });
}

/** Refuses a line whose cells could fill the memory. It steps as far as a line may reach. */
function checkLines(text: string, source: string): void {
  for (let start = 0; start + LIMITS.deckLineLength < text.length; ) {
    const end = text.lastIndexOf("\n", start + LIMITS.deckLineLength);
    if (end < start)
      throw lineTooLong(`${source}, line ${text.slice(0, start).split("\n").length}`);
    start = end + 1;
  }
}

function scan(text: string, separator: string, source: string, visit: RowVisitor): void {
  let number = 0;
  Papa.parse(mendQuotes(text, separator), {
    delimiter: separator,
    newline: "\n",
    // The fast mode splits all of the text before it gives the first row.
    fastMode: false,
    step({ data: cells, errors }, parser) {
      number++;
      if (errors.length > 0) {
        throw new InputError(
          `${source}, row ${number}: a quotation mark opens a cell, and none closes it at the cell's end. Add one, or remove it.`,
        );
      }
      if (!cells.every(isBlank) && visit({ number, cells })) parser.abort();
    },
  });
}

/** Papa misreads two things that people type: spaces around a quoted cell, and "Big" Ben. */
function mendQuotes(typed: string, separator: string): string {
  const inCell = `[^${escaped(separator)}\\r\\n]`;
  const suspect = new RegExp(`"(?<=(?<!${inCell}) +"|${inCell}"(?=${inCell}))`);
  if (!suspect.test(typed)) return typed;
  const opened = new RegExp(
    `(?<!${inCell}) *("[^"]*(?:""[^"]*)*")(?!")((?:${inCell}*(?! )${inCell})?) *`,
    "g",
  );
  const text = typed.replace(opened, "$1$2");
  // Replacing through a function would hold every match in memory at once.
  let [mended, done] = ["", 0];
  for (const { 0: cell, 1: quote = "", 2: after = "", index } of text.matchAll(opened)) {
    if (isBlank(after) || quote.includes(separator) || quote.includes("\n")) continue;
    mended += `${text.slice(done, index)}"${cell.replaceAll('"', '""')}"`;
    done = index + cell.length;
  }
  return mended + text.slice(done);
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
