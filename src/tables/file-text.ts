/** Tells a text file from a workbook, going by its content and not by its name. */
import { InputError } from "../core/errors.ts";
import { decodeText, type Notify } from "../core/text/decode.ts";
import { signatureOf } from "../core/text/signatures.ts";
import { isBlank } from "./cell-text.ts";

const WEB_PAGE = /^\s*(<\?xml|<!doctype|<html|<table)/i;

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
