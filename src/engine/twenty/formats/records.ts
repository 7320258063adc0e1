/** The syntax of CSV and TSV (RFC 4180), with any separator and any mix of line ends. */
import { InputError } from "../../errors.ts";
import { LONGEST_LINE } from "./lines.ts";

const QUOTE = 0x22;
const SPACE = 0x20;

/** The text of one row. A quoted cell can spread it over several lines. */
export interface TextRow {
  readonly number: number;
  readonly text: string;
}

/** Joins lines into rows, without yet spending a string on each cell. */
export function* textRows(
  lines: Iterable<string>,
  separator: string,
  source: string,
): Generator<TextRow> {
  let number = 1;
  let open: string | undefined;
  for (const line of lines) {
    const continues = open !== undefined;
    const text = continues ? `${open}\n${line}` : line;
    const end = continues || line.includes('"') ? scan(line, separator, continues) : "closed";
    if (end === "stray" || text.length > LONGEST_LINE) throw unclosed(source, number);
    open = end === "open" ? text : undefined;
    if (end === "closed") yield { number: number++, text };
  }
  if (open !== undefined) throw unclosed(source, number);
}

/** The cells of a row. */
export function splitRow(text: string, separator: string): string[] {
  if (!text.includes('"')) return text.split(separator);
  const cells: string[] = [];
  for (let start = 0; start <= text.length; ) {
    const first = skipSpaces(text, start);
    const close = text.charCodeAt(first) === QUOTE ? closingQuote(text, first + 1) : -1;
    const found = text.indexOf(separator, Math.max(start, close));
    const end = found < 0 ? text.length : found;
    // Typed by hand, "Big" Ben has quotation marks that are part of the name.
    const isQuoted = close >= 0 && skipSpaces(text, close + 1) === end;
    const cell = isQuoted ? text.slice(first + 1, close) : text.slice(start, end);
    cells.push(isQuoted && cell.includes('"') ? cell.replaceAll('""', '"') : cell);
    start = end + 1;
  }
  return cells;
}

/** A cell as a file holds it. Any reader's guess at the separator leaves it whole. */
export function quoteCell(text: string): string {
  return /[",;|]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Whether a line ends inside a quoted cell. "stray" is a quotation mark that swallowed cells. */
function scan(line: string, separator: string, continues: boolean): "open" | "closed" | "stray" {
  const code = separator.charCodeAt(0);
  for (let i = 0, inside = continues; i < line.length || inside; i++, inside = false) {
    i = skipSpaces(line, i);
    if (inside || line.charCodeAt(i) === QUOTE) {
      const close = closingQuote(line, inside ? i : i + 1);
      if (close < 0) return "open";
      const next = skipSpaces(line, close + 1);
      const goesOn = next < line.length && line.charCodeAt(next) !== code;
      if (goesOn && (inside || line.slice(i, close).includes(separator))) return "stray";
      i = next;
    }
    while (i < line.length && line.charCodeAt(i) !== code) i++;
  }
  return "closed";
}

function closingQuote(text: string, from: number): number {
  for (let i = from; i < text.length; i++) {
    if (text.charCodeAt(i) !== QUOTE) continue;
    if (i + 1 === text.length || text.charCodeAt(i + 1) !== QUOTE) return i;
    i++;
  }
  return -1;
}

function skipSpaces(text: string, from: number): number {
  let i = from;
  while (i < text.length && text.charCodeAt(i) === SPACE) i++;
  return i;
}

function unclosed(source: string, row: number): InputError {
  return new InputError(
    `${source}, row ${row}: a quotation mark opens a cell, and none closes it at the cell's end. Add one, or remove it.`,
  );
}
