/** Opens a CSV, TSV or xlsx file, going by its content and not by its name. */
import { InputError } from "../core/errors.ts";
import { checkSize, LIMITS } from "../core/limits.ts";
import { decodeText, type Notify } from "../core/text/decode.ts";
import { grouped } from "../core/text/phrases.ts";
import { signatureOf } from "../core/text/signatures.ts";
import { isBlank, tidy } from "./cell-text.ts";
import { csvSheet } from "./csv.ts";
import { unguard } from "./guard.ts";
import type { Row } from "./sheet.ts";

const WEB_PAGE = /^\s*(<\?xml|<!doctype|<html|<table)/i;

/**
 * The rows of a file that are not empty, each cell as one tidy line, and notices on how it was read.
 * Of a workbook it gives the first sheet with any text. More than `mostRows` is an `InputError`.
 */
export async function readRows(
  bytes: Uint8Array,
  fileName: string,
  mostRows: number = LIMITS.deckItems,
): Promise<{ rows: Row[]; notices: string[] }> {
  checkSize(fileName, bytes.length, LIMITS.deckBytes, "a table");
  const notices: string[] = [];
  const text = textOfFile(bytes, fileName, (notice) => notices.push(notice));
  const sheet =
    text === undefined
      ? await (await import("./workbook.ts")).workbookSheet(bytes, fileName, hasRows)
      : csvSheet(text, fileName, (top) => [splitRows(top)]);
  const rows: Row[] = [];
  await sheet.scan(({ number, cells }) => {
    return rows.push({ number, cells: cells.map((cell) => unguard(tidy(cell))) }) > mostRows;
  });
  if (rows.length > mostRows) {
    throw new InputError(`${fileName}: the limit is ${grouped(mostRows)} rows, and this has more.`);
  }
  return { rows, notices: "notices" in sheet ? sheet.notices : notices };
}

/** The text of a file, or undefined for a workbook. Refuses what can be neither. */
export function textOfFile(
  bytes: Uint8Array,
  fileName: string,
  notify: Notify,
): string | undefined {
  const signature = signatureOf(bytes);
  if (signature === "zip") return undefined;
  if (signature === "old-office" && !/\.docx?$/i.test(fileName)) {
    throw new InputError(
      `${fileName}: this is an old Excel file (.xls), or one with a password. Save it as xlsx or CSV, without a password.`,
    );
  }
  const text = signature ? "" : decodeText(bytes, fileName, notify);
  if (signature || WEB_PAGE.test(text)) {
    throw new InputError(
      `${fileName}: this is a web page or a formatted document. Save it as xlsx, CSV or plain text.`,
    );
  }
  if (isBlank(text)) throw new InputError(`${fileName}: this file is empty.`);
  return text;
}

function hasRows(top: readonly Row[]): number {
  return Math.sign(top.length);
}

/** How many rows a separator splits. If that is under half, it is only punctuation. */
function splitRows(top: readonly Row[]): number {
  const split = top.filter(({ cells }) => cells.length > 1).length;
  return split * 2 >= top.length ? split : 0;
}
