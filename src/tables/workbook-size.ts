/** Measures a workbook's archive, so that one past a limit is refused before its XML is parsed. */
import { unzipSync } from "fflate";
import { InputError } from "../core/errors.ts";
import { checkSize, LIMITS } from "../core/limits.ts";

/** Rows are streamed, but a part that is held whole takes many times its size in memory. */
export const WHOLE_PART_BYTES: number = 32 * 2 ** 20;
/** What the limit on a workbook's size is called. */
export const UNZIPPED: string = "an unzipped workbook (CSV takes less room)";

/** Adds up the sizes that the archive states. hucre then refuses a part that unzips to more. */
export function checkUnzippedSize(bytes: Uint8Array, fileName: string): number {
  let total = 0;
  let [isWorkbook, isDocument] = [false, false];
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
        isDocument ||= name.startsWith("word/");
        return false;
      },
    });
  } catch (error) {
    refuse(error, fileName);
  }
  if (isWorkbook) return total;
  // An OpenDocument file names its kind, unpacked, in its first part.
  if (isDocument || String.fromCharCode(...bytes.subarray(0, 100)).includes("opendocument.text"))
    throw new InputError(
      `${fileName}: this is a document. Copy its list or table into a text file or a spreadsheet.`,
    );
  throw new InputError(
    `${fileName}: this is not an xlsx workbook. If it is an .ods, .numbers or other spreadsheet, save it as xlsx or CSV.`,
  );
}

/** Whether any of a workbook's sheets is a chart. */
export function hasCharts(bytes: Uint8Array): boolean {
  return (
    Object.keys(unzipSync(bytes, { filter: ({ name }) => /chartsheets\//i.test(name) })).length > 0
  );
}

/** Throws an error of the zip or xlsx library as an `InputError`. */
export function refuse(error: unknown, fileName: string): never {
  if (error instanceof InputError) throw error;
  const cause = error instanceof Error ? error.message : error;
  throw new InputError(
    `${fileName}: this workbook is damaged (${cause}). Open it in a spreadsheet and save it again.`,
  );
}
