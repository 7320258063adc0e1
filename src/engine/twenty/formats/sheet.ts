/** One sheet of a workbook as a table of text (ECMA-376, part 1, section 18.3). */
import { columnOf } from "./columns.ts";
import { findHeader, type Row } from "./header.ts";
import type { Table } from "./table-reader.ts";
import { isBlank } from "./wording.ts";
import { attribute, child, elementsOf, piecesOf, type XmlElement } from "./xml.ts";
import { damaged } from "./zip.ts";

const MOST_COLUMNS = 16_384;
const HAS_VALUE = /[<:][vt](?: [^<>]*[^/<>])?>[^<\s]/;
const BEFORE_END_TAG = /<\/(\w+:)?$/;
const DAY_MS = 86_400_000;

/** What the sheets of a workbook have in common. */
export interface Lookups {
  /** The texts that cells refer to by number. */
  readonly texts: readonly string[];
  /** For each style, whether it shows a number as a date or a time. */
  readonly dateStyles: readonly boolean[];
  /** The moment of day 0, in milliseconds from 1970. */
  readonly epoch: number;
}

/** A sheet's table. */
export interface SheetTable extends Table {
  /** The ranges of merged cells, such as "B2:B4", once all the rows have been gone through. */
  readonly merges: ReadonlySet<string>;
}

/** The table in a sheet's XML. Only cells that hold something take time or memory. */
export function sheetTable(xml: Uint8Array, lookups: Lookups, source: string): SheetTable {
  const merges = new Set<string>();
  const rows: Iterable<Row> = {
    *[Symbol.iterator]() {
      let number = 0;
      for (const element of elementsOf(xml, ["row", "mergeCell"], source)) {
        if (element.name === "mergeCell") {
          merges.add(attribute(element, "ref") ?? "");
          continue;
        }
        const stated = Number(attribute(element, "r") ?? number + 1);
        if (!(stated > number)) throw damaged(source, "its rows are out of order");
        number = stated;
        const cells = cellsOf(element, lookups, source);
        if (cells.length > 0) yield { number, cells };
      }
    },
  };
  const header = findHeader(rows);
  return { source, rows, header, merges, countRows: () => countRows(xml, source), guarded: true };
}

/** A text that may be in several runs of different styles, without its phonetic guide. */
export function richText({ name, text, children }: XmlElement): string {
  if (name === "t") return text;
  return name === "rPh" ? "" : children.map(richText).join("");
}

/** Searches rather than parses, since parsing an oversized sheet takes too long to refuse it. */
function countRows(xml: Uint8Array, source: string): number {
  let total = 0;
  let isFilled = false;
  for (const piece of piecesOf(xml, source)) {
    for (const text of piece.split("row>")) {
      isFilled ||= HAS_VALUE.test(text);
      if (!isFilled || !BEFORE_END_TAG.test(text.slice(-32))) continue;
      total++;
      isFilled = false;
    }
  }
  return total;
}

function cellsOf(row: XmlElement, lookups: Lookups, source: string): string[] {
  const cells: string[] = [];
  let column = -1;
  for (const cell of row.children) {
    if (cell.name !== "c") continue;
    const address = attribute(cell, "r");
    const stated = address === undefined ? column + 1 : columnOf(address);
    if (stated <= column || stated >= MOST_COLUMNS) {
      throw damaged(source, "a cell is out of place");
    }
    column = stated;
    const text = textOf(cell, lookups, source);
    if (isBlank(text)) continue;
    while (cells.length < column) cells.push("");
    cells.push(text);
  }
  return cells;
}

function textOf(cell: XmlElement, lookups: Lookups, source: string): string {
  const type = attribute(cell, "t") ?? "n";
  if (type === "inlineStr") return richText(cell);
  const value = child(cell, "v")?.text ?? "";
  if (value === "") {
    // A formula that was never worked out must not pass for an empty cell.
    const formula = type !== "str" && child(cell, "f");
    return formula ? `=${formula.text}` : "";
  }
  if (type === "s") {
    const text = lookups.texts[Number(value)];
    if (text === undefined) throw damaged(source, "the text of a cell is missing");
    return text;
  }
  if (type === "b") return value === "1" || value === "true" ? "TRUE" : "FALSE";
  if (type === "d") return value.replace("T", " ");
  if (type !== "n") return value;
  if (lookups.dateStyles[Number(attribute(cell, "s") ?? 0)])
    return dateText(Number(value), lookups);
  // A formula's rounding error must not push a plain yes past 1.
  return value.startsWith("1.00000000000000") && !/e/i.test(value) ? "1" : value;
}

function dateText(days: number, { epoch }: Lookups): string {
  // A number that is too large to be a date shows as hashes in a spreadsheet too.
  const stamp: string | null = new Date(epoch + Math.round(days * DAY_MS)).toJSON();
  if (stamp === null) return "########";
  return days >= 0 && days < 1 ? stamp.slice(11, 19) : stamp.slice(0, 10);
}
