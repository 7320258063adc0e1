/** The syntax of CSV and TSV (RFC 4180), with any separator and any mix of line ends. */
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

/** Joins lines into rows, without yet spending a string on each cell. */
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
export function splitRow({ number, text }: TextRow, separator: string, source: string): string[] {
  if (!text.includes('"')) return text.split(separator);
  const cells: string[] = [];
  for (let start = 0; start <= text.length; ) {
    const first = skipSpaces(text, start);
    const close = text.charCodeAt(first) === QUOTE ? closingQuote(text, first + 1) : -1;
    const found = text.indexOf(separator, Math.max(start, close));
    const end = found < 0 ? text.length : found;
    // Typed by hand, "Big" Ben has quotation marks that are part of the name.
    const isQuoted = close >= 0 && skipSpaces(text, close + 1) === end;
    if (close >= 0 && !isQuoted) {
      const inside = text.slice(first, close);
      if (inside.includes(separator) || inside.includes("\n")) throw unclosed(source, number);
    }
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
