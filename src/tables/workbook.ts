/** Reads and writes xlsx workbooks. */
import { formatValue } from "hucre";
import { type CellValue, rangeRef, readXlsx, streamXlsxRows, writeXlsxStream } from "hucre/xlsx";
import { InputError } from "../core/errors.ts";
import { checkSize } from "../core/limits.ts";
import { best } from "../core/lists.ts";
import { count, quoted } from "../core/text/phrases.ts";
import { isBlank, tidy } from "./cell-text.ts";
import { collectTop, type Row, type RowVisitor, type Sheet } from "./sheet.ts";
import {
  checkUnzippedSize,
  hasCharts,
  refuse,
  UNZIPPED,
  WHOLE_PART_BYTES,
} from "./workbook-size.ts";
import { surveyWorkbook } from "./workbook-survey.ts";

/** How far down a sheet is searched for formulas without a saved result. */
const FORMULA_ROWS = 1000;
/** Excel calls a workbook with a longer cell damaged. */
const LONGEST_CELL = 32_767;

/** One sheet of a workbook. */
export interface WorkbookSheet extends Sheet {
  /** The ranges of merged cells, such as "B2:B4", with the number of each one's last row. */
  readonly merges: readonly { range: string; lastRow: number }[];
  /** Says which sheet this is, if the workbook has several. */
  readonly notices: string[];
  /** The fewest rows that it can have. */
  readonly fewestRows: number;
  scan(visit: RowVisitor): Promise<void>;
}

/** The first sheet whose top rows score 1, or else the highest. Hidden sheets come last. */
export async function workbookSheet(
  bytes: Uint8Array,
  fileName: string,
  score: (top: readonly Row[]) => number,
): Promise<WorkbookSheet> {
  const size = checkUnzippedSize(bytes, fileName);
  const counts = await surveyWorkbook(bytes, fileName);
  const listed = await listSheets(bytes, fileName);
  const tried = [];
  for (const sheet of listed) {
    const top: Row[] = [];
    await scan(bytes, sheet.index, new Map(), collectTop(top)).catch((e) => refuse(e, fileName));
    tried.push({ ...sheet, top });
    if (score(top) === 1) break;
  }
  const { name, index, hidden, top } = best(tried, ({ top }) => [score(top)]);
  const { merges, formulas } = await detailsOf(
    size > WHOLE_PART_BYTES ? undefined : bytes,
    index,
  ).catch((error) => refuse(error, fileName));
  const which = `${hidden ? "hidden " : ""}sheet ${quoted(name)}`;
  const isOnly = listed.length === 1;
  // The survey does not know the sheets by name, but this one has at least its top rows.
  const possible = counts.filter(({ most }) => most >= top.length).map(({ fewest }) => fewest);
  const isCounted = counts.length === listed.length && possible.length > 0;
  return {
    source: isOnly ? fileName : `${fileName}, ${which}`,
    top,
    guarded: true,
    merges,
    fewestRows: isCounted ? Math.min(...possible) : 0,
    notices: isOnly ? [] : [`${fileName} has ${count(listed.length, "sheet")}. Read the ${which}.`],
    scan: (visit) => scan(bytes, index, formulas, visit).catch((error) => refuse(error, fileName)),
  };
}

/** The first `mostRows` rows of every sheet, with numbers and dates as the sheet shows them. */
export async function shownSheets(
  bytes: Uint8Array,
  fileName: string,
  mostRows: number,
): Promise<{ name: string; hidden: boolean; rows: Row[] }[]> {
  checkSize(fileName, checkUnzippedSize(bytes, fileName), WHOLE_PART_BYTES, UNZIPPED);
  await surveyWorkbook(bytes, fileName);
  const sheets = [];
  for (const { name, index, hidden } of await listSheets(bytes, fileName)) {
    const rows: Row[] = [];
    await shownCells(bytes, index, mostRows)
      .then((shown) => scan(bytes, index, shown, (row) => rows.push(row) === mostRows))
      .catch((error) => refuse(error, fileName));
    sheets.push({ name, hidden, rows });
  }
  return sheets;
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
  checkUnzippedSize(bytes, fileName);
  return bytes;
}

/** The sheets that have cells, with the hidden ones last. */
async function listSheets(bytes: Uint8Array, fileName: string) {
  const listed: { name: string; index: number; hidden: boolean }[] = [];
  await readXlsx(bytes, {
    sheets({ name, index, hidden, veryHidden }) {
      listed.push({ name: tidy(name), index, hidden: Boolean(hidden || veryHidden) });
      return false;
    },
  }).catch((error) => refuse(error, fileName));
  // hucre lists a chart among the sheets, and then cannot find its cells.
  const isChart = (index: number) =>
    scan(bytes, index, new Map(), () => true).then(
      () => false,
      (error) => /missing worksheet/.test(error.message),
    );
  const charts = hasCharts(bytes) ? await Promise.all(listed.map((s) => isChart(s.index))) : [];
  const sheets = listed.filter((_, i) => !charts[i]);
  if (sheets.length === 0) refuse("it has no sheets", fileName);
  return sheets.sort((a, b) => Number(a.hidden) - Number(b.hidden));
}

/** The text of each cell that a format changes, such as 0.5 shown as 50%, by its place. */
async function shownCells(bytes: Uint8Array, index: number, maxRows: number) {
  const { sheets } = await readXlsx(bytes, { sheets: [index], maxRows, readStyles: true });
  const shown = new Map<string, string>();
  for (const [place, { value, style, formula }] of sheets[0]?.cells ?? []) {
    if (formula !== undefined && value === null) shown.set(place, `=${formula}`);
    // This format stands for the reader's own short date, which the file does not record.
    else if (style?.numFmt && style.numFmt !== "m/d/yyyy" && typeof value !== "string")
      shown.set(place, formatValue(value, style.numFmt));
  }
  return shown;
}

/** What streaming leaves out. It is not known for a sheet that is too large to hold whole. */
async function detailsOf(bytes: Uint8Array | undefined, index: number) {
  const options = { sheets: [index], maxRows: FORMULA_ROWS };
  const workbook = await (bytes && readXlsx(bytes, options))?.catch((error) => {
    // A far-away cell makes the sheet too large too.
    if (!/cells\), over the/.test(error.message)) throw error;
  });
  const sheet = workbook?.sheets[0];
  const merges = (sheet?.merges ?? []).map(({ startRow, startCol, endRow, endCol }) => ({
    range: rangeRef(startRow, startCol, endRow, endCol),
    lastRow: endRow + 1,
  }));
  // A formula that was never worked out must not pass for an empty cell.
  const formulas = new Map<string, string>();
  for (const [place, { formula, value }] of sheet?.cells ?? []) {
    if (formula !== undefined && value === null) formulas.set(place, `=${formula}`);
  }
  return { merges, formulas };
}

async function scan(
  bytes: Uint8Array,
  sheet: number,
  texts: ReadonlyMap<string, string>,
  visit: RowVisitor,
): Promise<void> {
  for await (const { index, values } of streamXlsxRows(bytes, { sheet })) {
    const cells = values.map(
      (value, column) => (texts.size > 0 && texts.get(`${index},${column}`)) || textOf(value),
    );
    cells.length = cells.findLastIndex((cell) => cell !== "" && !isBlank(cell)) + 1;
    if (cells.length > 0 && visit({ number: index + 1, cells })) return;
  }
}

function textOf(value: CellValue): string {
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  // A formula's rounding error must not push a plain yes past 1.
  if (typeof value === "number" && Math.abs(value - 1) < 1e-14) return "1";
  if (!(value instanceof Date)) return String(value ?? "");
  // A number that is too large to be a date shows as hashes in a spreadsheet too.
  const stamp: string = value.toJSON() ?? "########";
  return stamp.startsWith("1899") ? stamp.slice(11, 19) : stamp.slice(0, 10);
}
