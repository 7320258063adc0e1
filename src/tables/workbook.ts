/** Reads and writes xlsx workbooks. */
import { formatValue } from "hucre";
import { type CellValue, rangeRef, readXlsx, writeXlsxStream } from "hucre/xlsx";
import { InputError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { quoted } from "../core/text/phrases.ts";
import { checkArchive, partNames, refuse } from "./archive.ts";
import { isBlank, tidy } from "./cell-text.ts";
import type { Row } from "./sheet.ts";

/** Excel calls a workbook with a longer cell damaged. */
const LONGEST_CELL = 32_767;

/** The first and last row and column of some merged cells. */
export type MergedCells = Readonly<Record<"startRow" | "startCol" | "endRow" | "endCol", number>>;

/** One sheet of a workbook. */
export interface WorkbookSheet {
  readonly name: string;
  readonly hidden: boolean;
  /** How many sheets the workbook has. */
  readonly of: number;
  /** The rows that are not empty. */
  readonly rows: Row[];
  /** Merged cells, counted from 0. Only the first of each holds its value. */
  readonly merges: readonly MergedCells[];
  /** The first formula with no saved result. Each is in `rows` as its text, such as `=1/4`. */
  readonly unsaved?: { readonly number: number; readonly column: number };
}

type ParsedSheet = Awaited<ReturnType<typeof readXlsx>>["sheets"][number];

/**
 * The sheets that have cells, one at a time, with the hidden ones last. With `readStyles`, numbers
 * and dates are as the sheet shows them.
 */
export async function* sheetsOf(
  bytes: Uint8Array,
  fileName: string,
  readStyles: boolean = false,
): AsyncGenerator<WorkbookSheet> {
  try {
    // A style for each cell takes as much memory again.
    const limit = LIMITS.workbookBytes / (readStyles ? 2 : 1);
    const { hasCharts, extent } = checkArchive(bytes, fileName, limit);
    // Without a range, hucre also reaches out to empty cells that only have a format.
    const range = extent && rangeRef(0, 0, extent[0] - 1, extent[1] - 1);
    const listed = await listSheets(bytes);
    for (const { index, ...about } of listed) {
      const options = { sheets: [index], range, readStyles };
      const workbook = await readXlsx(bytes, options).catch((error) => {
        // hucre lists a chart among the sheets, and then cannot find its cells.
        if (!hasCharts || !/missing worksheet/.test(error.message)) throw error;
      });
      for (const sheet of workbook?.sheets ?? [])
        yield { ...about, of: listed.length, ...contentOf(sheet) };
    }
  } catch (error) {
    refuse(error, fileName);
  }
}

/** The first `mostRows` rows of every sheet, with numbers and dates as the sheet shows them. */
export async function shownSheets(
  bytes: Uint8Array,
  fileName: string,
  mostRows: number,
): Promise<Pick<WorkbookSheet, "name" | "hidden" | "rows">[]> {
  const sheets = [];
  for await (const { name, hidden, rows } of sheetsOf(bytes, fileName, true))
    sheets.push({ name, hidden, rows: rows.slice(0, mostRows) });
  return sheets.length > 0 ? sheets : refuse("it has no sheets", fileName);
}

/** The bytes of a workbook with one sheet, whose first row and column stay in view. */
export async function writeWorkbook(
  rows: Iterable<readonly (string | number)[]>,
  width: number,
  fileName: string,
): Promise<Uint8Array> {
  const cellOf = (value: string | number): CellValue => {
    if (typeof value === "number" || value === "") return value === "" ? null : value;
    if (value.length >= LONGEST_CELL) {
      throw new InputError(
        `${fileName}: ${quoted(value)} is too long for a cell of a workbook. Shorten it, or save as .csv.`,
      );
    }
    // A workbook spells a code as _x000D_, so text of that form needs its underscore spelled so too.
    return value.replace(/_(?=x[0-9a-fA-F]{4})/g, "_x005F_");
  };
  function* cells(): Generator<CellValue[]> {
    for (const row of rows) yield row.map(cellOf);
  }
  const stream = writeXlsxStream(cells(), {
    name: "Deck",
    columns: Array.from({ length: width }, () => ({ width: 18 })),
    freezePane: { rows: 1, columns: 1 },
    inlineStrings: false,
  });
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  // What is written must be small enough to read back.
  partNames(bytes, fileName, LIMITS.workbookBytes);
  return bytes;
}

async function listSheets(bytes: Uint8Array) {
  const listed: { name: string; index: number; hidden: boolean }[] = [];
  await readXlsx(bytes, {
    sheets({ name, index, hidden, veryHidden }) {
      listed.push({ name: tidy(name), index, hidden: Boolean(hidden || veryHidden) });
      return false;
    },
  });
  return listed.sort((a, b) => Number(a.hidden) - Number(b.hidden));
}

function contentOf(sheet: ParsedSheet): Pick<WorkbookSheet, "rows" | "merges" | "unsaved"> {
  const rows: Row[] = [];
  let unsaved: WorkbookSheet["unsaved"];
  for (const [index, values] of sheet.rows.entries()) {
    const cells = values.map((value, column) => {
      const { formula, style } = sheet.cells?.get(`${index},${column}`) ?? {};
      if (formula !== undefined && value === null) {
        unsaved ??= { number: index + 1, column };
        return `=${formula}`;
      }
      // This format stands for the reader's own short date, which the file does not record.
      const format = style?.numFmt === "m/d/yyyy" ? undefined : style?.numFmt;
      return format && typeof value !== "string" ? formatValue(value, format) : textOf(value);
    });
    cells.length = cells.findLastIndex((cell) => cell !== "" && !isBlank(cell)) + 1;
    if (cells.length > 0) rows.push({ number: index + 1, cells });
  }
  return { rows, merges: sheet.merges ?? [], unsaved };
}

function textOf(value: CellValue): string {
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  // A formula's rounding error must not push a plain yes past 1.
  if (typeof value === "number" && Math.abs(value - 1) < 1e-14) return "1";
  if (!(value instanceof Date)) return String(value ?? "");
  // A number that is too large to be a date shows as hashes in a spreadsheet too.
  const stamp: string = value.toJSON() ?? "########";
  const [day, time] = [stamp.slice(0, 10), stamp.slice(11, 19)];
  if (day.startsWith("1899")) return time;
  return /[1-9]/.test(time) ? `${day} ${time}` : day;
}
