/** CSV and TSV files as tables, whichever separator they really use. */
import { InputError } from "../../errors.ts";
import { best } from "../../lists.ts";
import { findHeader, type Row } from "./header.ts";
import { splitRow, type TextRow, textRows } from "./records.ts";
import type { Table } from "./table-reader.ts";

// On a tie the comma loses, since it is also found in sentences and decimals.
const SEPARATORS = ["\t", ";", ",", "|"];
/** Tabs and bars go with either mark, so they tell nothing. */
const DECIMAL_MARKS = new Map<string, Table["decimalMark"]>([
  [",", "."],
  [";", ","],
]);
const SEPARATOR_LINE = /^"?sep=([^"\s]|\t)"?[,;\s]*$/i;

/** The table in some lines. Its separator is the one under which they look most like a deck. */
export function delimitedTable(lines: Iterable<string>, source: string): Table {
  const [first = ""] = lines;
  const declared = SEPARATOR_LINE.exec(first)?.[1];
  const tables: Table[] = [];
  let fault: InputError | undefined;
  for (const separator of declared ? [declared] : SEPARATORS) {
    try {
      tables.push(tableOf(lines, separator, source, declared ? 1 : 0));
    } catch (error) {
      // Quotation marks that are in order under the right separator may not be under a wrong one.
      if (!(error instanceof InputError)) throw error;
      fault ??= error;
    }
  }
  if (fault && !tables.some(({ header }) => header?.labelled || header?.answers)) throw fault;
  return best(tables, ({ header }) =>
    header ? [Number(header.labelled), header.answers, header.cells.length] : [0, 0, 0],
  );
}

function tableOf(lines: Iterable<string>, separator: string, source: string, skip: number): Table {
  const between = `[${separator.replace(/\W/, "\\$&")}]`;
  // Anything but spaces, separators and "" is text. So are a quoted separator and a quoted mark.
  const hasText = new RegExp(`(?!${between})[^\\s\\0-\\x1f"]|(?<!")"${between}|"""`);
  function* filled(): Generator<TextRow> {
    for (const row of textRows(lines, separator, source)) {
      if (row.number > skip && hasText.test(row.text)) yield row;
    }
  }
  const rows: Iterable<Row> = {
    *[Symbol.iterator]() {
      for (const row of filled())
        yield { number: row.number, cells: splitRow(row, separator, source) };
    },
  };
  const countRows = () => {
    let total = 0;
    for (const _ of filled()) total++;
    return total;
  };
  const decimalMark = DECIMAL_MARKS.get(separator);
  const header = findHeader(rows);
  return { source, rows, header, countRows, guarded: true, padded: true, decimalMark };
}
