/** Reads a deck from a file in any format, going by its content more than by its name. */
import { InputError } from "../../errors.ts";
import { checkSize, LIMITS } from "../../limits.ts";
import { readClassic, startsAsClassic } from "./classic.ts";
import { delimitedTable } from "./delimited.ts";
import type { DeckFile } from "./draft.ts";
import { linesOfFile } from "./lines.ts";
import { readTable } from "./table-reader.ts";
import { isBlank } from "./wording.ts";

export type { DeckFile };

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];
const MARKUP = /^\s*(<\?xml|<!doctype|<html|<table|\{\\rtf|%PDF)/i;

/** The deck in a classic, CSV, TSV or xlsx file. Anything else is an `InputError`. */
export async function readDeck(bytes: Uint8Array, fileName: string): Promise<DeckFile> {
  checkSize(fileName, bytes.length, LIMITS.deckBytes, "a deck");
  const startsWith = (signature: number[]) => signature.every((byte, i) => bytes[i] === byte);
  if (startsWith(ZIP)) return (await import("./workbook.ts")).readWorkbook(bytes, fileName);
  if (startsWith(OLD_OFFICE)) {
    throw new InputError(
      `${fileName}: this is an old Excel file (.xls), or one with a password. Save it as xlsx or CSV, without a password.`,
    );
  }
  const lines = linesOfFile(bytes, fileName);
  if (MARKUP.test(firstText(lines, fileName))) {
    throw new InputError(
      `${fileName}: this is a web page or a formatted document. Save the deck as xlsx, CSV or plain text.`,
    );
  }
  if (startsAsClassic(lines)) return readClassic(lines, fileName);
  const table = delimitedTable(lines, fileName);
  // A text file that is neither gets the message for the format that its name promises.
  const isTable = table.header?.labelled || table.header?.answers || !/\.txt$/i.test(fileName);
  return isTable ? readTable(table) : readClassic(lines, fileName);
}

function firstText(lines: Iterable<string>, fileName: string): string {
  for (const line of lines) if (!isBlank(line)) return line;
  throw new InputError(`${fileName}: this file is empty, so it holds no deck.`);
}
