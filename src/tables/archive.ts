/** Checks a workbook's archive for what hucre would misread, or would fill the memory with. */
import { strFromU8, unzipSync } from "fflate";
import { InputError } from "../core/errors.ts";
import { checkSize } from "../core/limits.ts";

/** What the limit on a workbook's size is called. */
export const UNZIPPED: string = "an unzipped workbook (CSV takes less room)";

/** hucre holds every cell from A1 to a sheet's last row and column, and takes no more than this. */
const MOST_CELLS = 20_000_000;
const FILLED_CELL = /<(?:\w+:)?c(?=[\s>])(?:[^>]*?\sr=["']([A-Z]+)(\d+))?[^>]*(?<!\/)>/g;
const SHARED_TEXT = /<(?:\w+:)?si[\s/>]/g;
const TEXT_NUMBER = /t=["']s["'][^>]*>\s*<(?:\w+:)?v>(\d+)/g;
const LAST_TAG = /<\/(?:\w+:)?(?:\w*sheet|sst)\s*>|<(?:\w+:)?(?:\w*sheet|sst)\b[^>]*\/>/;

/** What hucre needs to be told about a workbook. */
export interface Archive {
  readonly hasCharts: boolean;
  /** The last row and column that hold anything, counted from 1, if every cell states its place. */
  readonly extent?: readonly [rows: number, columns: number];
}

/** Throws an `InputError` for what is no workbook, is not whole, or unzips to over `limit` bytes. */
export function checkArchive(bytes: Uint8Array, fileName: string, limit: number): Archive {
  const names = partNames(bytes, fileName, limit);
  if (!names.some((name) => /workbook\d*\.xml$/i.test(name)))
    throw noWorkbook(bytes, names, fileName);
  const filter = ({ name }: { name: string }) => /\/(sheet|sharedStrings)\d*\.xml$/i.test(name);
  let [texts, textsUsed, rows, columns] = [Number.POSITIVE_INFINITY, 0, 1, 1];
  for (const [name, part] of Object.entries(unzipSync(bytes, { filter }))) {
    const xml = strFromU8(part);
    if (!LAST_TAG.test(xml.trimEnd().slice(-1000))) refuse(`${name} is cut off`, fileName);
    if (/strings/i.test(name)) texts = xml.match(SHARED_TEXT)?.length ?? 0;
    for (const [, number] of xml.matchAll(TEXT_NUMBER))
      textsUsed = Math.max(textsUsed, Number(number) + 1);
    const [down, across] = extentOf(xml, fileName);
    [rows, columns] = [Math.max(rows, down), Math.max(columns, across)];
  }
  if (textsUsed > texts) refuse("the text of a cell is missing", fileName);
  return {
    hasCharts: names.some((name) => /chartsheets\//i.test(name)),
    extent: Number.isNaN(rows) ? undefined : [rows, columns],
  };
}

/** Throws an error of the zip or xlsx library as an `InputError`. */
export function refuse(error: unknown, fileName: string): never {
  if (error instanceof InputError) throw error;
  const cause = error instanceof Error ? error.message : error;
  throw new InputError(
    `${fileName}: this workbook is damaged (${cause}). Open it in a spreadsheet and save it again.`,
  );
}

/** Adds up the sizes that the archive states, and unzips nothing. */
export function partNames(bytes: Uint8Array, fileName: string, limit: number): string[] {
  const names: string[] = [];
  let total = 0;
  unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      // hucre takes a size of 0 to mean no limit.
      if (originalSize === 0 && size > 64) refuse("a part does not state its size", fileName);
      total += originalSize;
      checkSize(fileName, total, limit, UNZIPPED);
      names.push(name);
      return false;
    },
  });
  return names;
}

/** A sheet's last filled row and column. The row is NaN if a cell does not state its place. */
function extentOf(xml: string, fileName: string): [number, number] {
  let [rows, letters] = [0, ""];
  for (const [, column = "", row] of xml.matchAll(FILLED_CELL)) {
    rows = Math.max(rows, Number(row));
    if (column.padStart(8) > letters.padStart(8)) letters = column;
  }
  const columns = [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
  if (rows * columns > MOST_CELLS) {
    throw new InputError(
      `${fileName}: a sheet has cells as far as row ${rows} and column ${letters}, which is past the limit. Clear the cells outside the table.`,
    );
  }
  return [rows, columns];
}

function noWorkbook(bytes: Uint8Array, names: readonly string[], fileName: string): InputError {
  // An OpenDocument file names its kind, unpacked, in its first part.
  const isDocument =
    names.some((name) => name.startsWith("word/")) ||
    String.fromCharCode(...bytes.subarray(0, 100)).includes("opendocument.text");
  return new InputError(
    isDocument
      ? `${fileName}: this is a document. Copy its list or table into a text file or a spreadsheet.`
      : `${fileName}: this is not an xlsx workbook. If it is an .ods, .numbers or other spreadsheet, save it as xlsx or CSV.`,
  );
}
