/** Measures a workbook's archive, so that one past a limit is refused before its XML is parsed. */
import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { InputError } from "../../errors.ts";
import { checkSize, LIMITS } from "../../limits.ts";

/** Rows are streamed, but a part that is held whole takes many times its size in memory. */
export const WHOLE_PART_BYTES: number = 32 * 2 ** 20;
/** A smaller workbook is parsed about as soon as it is counted. */
const COUNTED_BYTES = 2 ** 22;
const SLICE_BYTES = 2 ** 13;
const UNZIPPED = "an unzipped workbook (CSV takes less room)";
/** The end of a row whose last cell has a value. */
const FILLED_ROW = /row>(?<=(?:[^>]<\/(?:\w+:)?v|is)>\s*<\/(?:\w+:)?c>\s*<\/(?:\w+:)?row>)/g;

/** Adds up the sizes that the archive states. hucre then refuses a part that unzips to more. */
export function checkUnzippedSize(bytes: Uint8Array, fileName: string): number {
  let total = 0;
  let isWorkbook = false;
  try {
    unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        // hucre takes a size of 0 to mean no limit.
        if (originalSize === 0 && size > 64) throw new Error("a part does not state its size");
        total += originalSize;
        checkSize(fileName, total, LIMITS.deckBytes, UNZIPPED);
        if (/(sharedStrings|styles|workbook)\.xml$/i.test(name))
          checkSize(fileName, originalSize, WHOLE_PART_BYTES, "a workbook's texts or styles");
        isWorkbook ||= /workbook\d*\.xml$/i.test(name);
        return false;
      },
    });
  } catch (error) {
    refuse(error, fileName);
  }
  if (isWorkbook) return total;
  throw new InputError(
    `${fileName}: this is not an xlsx workbook. If it is an .ods, .numbers or other spreadsheet, save it as xlsx or CSV.`,
  );
}

/** The fewest rows that the sheets of a large workbook can have in all, or 0 for a small one. */
export function countRows(bytes: Uint8Array, statedSize: number, fileName: string): number {
  if (statedSize < COUNTED_BYTES) return 0;
  const decoder = new TextDecoder();
  let [rows, size, rest] = [0, 0, ""];
  const unzip = new Unzip((part) => {
    part.ondata = (error, piece) => {
      // Damage is left for the reader to report.
      if (error) return;
      size += piece.length;
      const xml = rest + decoder.decode(piece);
      rows += xml.match(FILLED_ROW)?.length ?? 0;
      rest = xml.slice(-40).replace(/.*row>/s, "");
    };
    if (/sheet\d*\.xml$/i.test(part.name)) part.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    try {
      unzip.push(bytes.subarray(start, start + SLICE_BYTES));
    } catch {
      return 0;
    }
    checkSize(fileName, size, LIMITS.deckBytes, UNZIPPED);
  }
  return rows;
}

/** Throws an error of the zip or xlsx library as an `InputError`. */
export function refuse(error: unknown, fileName: string): never {
  if (error instanceof InputError) throw error;
  const cause = error instanceof Error ? error.message : error;
  throw new InputError(
    `${fileName}: this workbook is damaged (${cause}). Open it in a spreadsheet and save it again.`,
  );
}
