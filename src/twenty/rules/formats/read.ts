/** Reads a deck from a file in any format, going by its content more than by its name. */
import { InputError } from "../../../core/errors.ts";
import { checkSize, LIMITS } from "../../../core/limits.ts";
import { count, quoted } from "../../../core/text/phrases.ts";
import { csvSheet } from "../../../tables/csv.ts";
import { textOfFile } from "../../../tables/file-text.ts";
import { columnName, type Row, topOf } from "../../../tables/sheet.ts";
import type { MergedCells, WorkbookSheet } from "../../../tables/workbook.ts";
import { parseClassic, startsAsClassic } from "./classic.ts";
import type { DeckFile } from "./draft.ts";
import { findHeader, type Header } from "./header.ts";
import { SheetReader } from "./sheet-reader.ts";

const STARTS_AS_JSON = /^\s*[[{]\s*["[\]{}]/;

/** The deck in a classic, CSV, TSV or xlsx file. Anything else is an `InputError`. */
export async function readDeck(bytes: Uint8Array, fileName: string): Promise<DeckFile> {
  checkSize(fileName, bytes.length, LIMITS.deckBytes, "a deck");
  const notices: string[] = [];
  const text = textOfFile(bytes, fileName, (notice) => notices.push(notice));
  const { deck, warnings } =
    text === undefined ? await deckOfWorkbook(bytes, fileName) : deckOfText(text, fileName);
  return { deck, warnings: [...notices, ...warnings] };
}

function deckOfText(text: string, fileName: string): DeckFile {
  if (startsAsClassic(text, fileName)) return parseClassic(text, fileName);
  if (/^\s*[QA]:/.test(text) && /^\s*A:/m.test(text)) {
    throw new InputError(
      `${fileName}: this is a question tree (Q: and A: lines), which leaves most answers out. Make a table with a row for each item and a column for each question.`,
    );
  }
  if (STARTS_AS_JSON.test(text)) {
    throw new InputError(
      `${fileName}: this is JSON. Make a table with a row for each item and a column for each question, and save it as CSV or xlsx.`,
    );
  }
  const sheet = csvSheet(text, fileName, scoreSeparator);
  // A text file that is no table gets the message for the format that its name promises.
  if (!scoreSeparator(sheet.top)[0] && /\.txt$/i.test(fileName))
    return parseClassic(text, fileName);
  const reader = new SheetReader(sheet);
  reader.checkRowCount(sheet.countRows());
  sheet.scan((row) => reader.readRow(row));
  return reader.finish();
}

async function deckOfWorkbook(bytes: Uint8Array, fileName: string): Promise<DeckFile> {
  const { name, hidden, of, rows, merges, unsaved } = await likeliestSheet(bytes, fileName);
  const which = `${hidden ? "hidden " : ""}sheet ${quoted(name)}`;
  const source = of === 1 ? fileName : `${fileName}, ${which}`;
  if (unsaved) {
    throw new InputError(
      `${source}, row ${unsaved.number}, column ${columnName(unsaved.column)}: this formula has no saved result. Open the file in a spreadsheet and save it again.`,
    );
  }
  const reader = new SheetReader({ source, top: topOf(rows), guarded: true });
  reader.checkRowCount(rows.length);
  for (const row of unmerged(rows, merges, reader.header)) reader.readRow(row);
  const { deck, warnings } = reader.finish();
  if (of > 1) warnings.unshift(`${fileName} has ${count(of, "sheet")}. Read the ${which}.`);
  return { deck, warnings };
}

/** The rows with a merged answer in each of its cells, as the sheet shows it. */
function* unmerged(
  rows: readonly Row[],
  merges: readonly MergedCells[],
  header: Header,
): Generator<Row> {
  const starting = new Map<number, MergedCells[]>();
  for (const merge of merges) {
    if (merge.startRow < header.number || merge.startCol === header.nameColumn) continue;
    starting.set(merge.startRow + 1, [...(starting.get(merge.startRow + 1) ?? []), merge]);
  }
  let open: (MergedCells & { text: string })[] = [];
  for (const { number, cells } of rows) {
    open = open.filter(({ endRow }) => endRow + 1 >= number);
    for (const merge of starting.get(number) ?? [])
      open.push({ ...merge, text: cells[merge.startCol] ?? "" });
    const filled = Array.from(
      { length: Math.max(cells.length, header.cells.length) },
      (_, column) => cells[column] ?? "",
    );
    for (const { text, startCol, endCol } of open) filled.fill(text, startCol, endCol + 1);
    yield { number, cells: filled };
  }
}

/** The first sheet with a deck, or else the one that is most like a deck. */
async function likeliestSheet(bytes: Uint8Array, fileName: string): Promise<WorkbookSheet> {
  const { sheetsOf } = await import("../../../tables/workbook.ts");
  let likeliest: { sheet: WorkbookSheet; score: number } | undefined;
  for await (const sheet of sheetsOf(bytes, fileName)) {
    const score = scoreSheet(topOf(sheet.rows));
    if (!likeliest || score > likeliest.score) likeliest = { sheet, score };
    if (score === 1) break;
  }
  if (likeliest) return likeliest.sheet;
  throw new InputError(`${fileName}: this workbook has no sheet with cells.`);
}

/** The right separator gives a column headed `name`, or answers under the header. */
function scoreSeparator(top: readonly Row[]): number[] {
  const { labelled = false, answers = 0, cells = [] } = findHeader(top) ?? {};
  return [Number(labelled || answers > 0), Number(labelled), answers, cells.length];
}

/** 1 for a deck, even with a mistake. The rest are ranked, so that an error names the likeliest. */
function scoreSheet(top: readonly Row[]): number {
  const header = findHeader(top);
  if (!header) return 0;
  if (header.answers > header.strays) return 1;
  return 0.25 * (1 + Number(header.labelled) + Number(header.answers > 0));
}
