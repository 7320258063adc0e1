/** A sheet: rows of text cells, from a CSV or TSV file, a workbook or the deck editor. */

const TOP_ROWS = 30;
const TOP_CELLS = 200_000;

/** A row, numbered as a spreadsheet shows it. */
export interface Row {
  readonly number: number;
  readonly cells: readonly string[];
}

/** Hears each row that is not empty. It returns true to stop the scan. */
export type RowVisitor = (row: Row) => boolean | undefined;

/** What is known of a sheet before all its rows are read. */
export interface Sheet {
  /** Its name in messages. */
  readonly source: string;
  /** The first rows that are not empty. */
  readonly top: readonly Row[];
  /** Whether text that looks like a formula has an apostrophe before it, as it does in files. */
  readonly guarded?: boolean;
  /** Whether empty cells are written out, so that a short row may have been cut off. */
  readonly padded?: boolean;
  readonly decimalMark?: "." | ",";
}

/** A visitor that fills `top` with the first rows, and then stops the scan. */
export function collectTop(top: Row[]): RowVisitor {
  let cells = 0;
  return (row) => {
    top.push(row);
    cells += row.cells.length;
    return top.length === TOP_ROWS || (top.length > 1 && cells > TOP_CELLS);
  };
}

/** The first of some rows that are not empty. */
export function topOf(rows: readonly Row[]): Row[] {
  const top: Row[] = [];
  rows.some(collectTop(top));
  return top;
}

/** A spreadsheet's name for a column: A for 0, then B, … Z, AA. */
export function columnName(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : columnName(Math.floor(column / 26) - 1) + last;
}
