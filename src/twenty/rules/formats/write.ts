/** Writes a deck in the format that a file's extension names. */
import { InputError } from "../../../core/errors.ts";
import { checkSize, LIMITS } from "../../../core/limits.ts";
import { csvLine } from "../../../tables/csv.ts";
import { guard } from "../../../tables/guard.ts";
import type { Deck } from "../deck.ts";
import { formatClassic } from "./classic.ts";
import { tableLosses, tidyDeck } from "./losses.ts";
import { eachRow } from "./table.ts";

/** The least that a cell takes in a workbook's XML. */
const CELL_BYTES = 22;
// Without a byte order mark, Excel reads UTF-8 as the local code page.
const BOM = "\ufeff";

/** The bytes of a .txt, .csv, .tsv or .xlsx file, and a warning for each thing that it loses. */
export async function writeDeck(
  deck: Deck,
  fileName: string,
): Promise<{ bytes: Uint8Array; warnings: string[] }> {
  const format = /\.(txt|csv|tsv|xlsx)$/i.exec(fileName)?.[1]?.toLowerCase();
  if (!format) {
    throw new InputError(
      `${fileName}: the end of the name chooses the format. Use .txt (classic), .csv, .tsv or .xlsx.`,
    );
  }
  if (format === "txt") {
    const { text, warnings } = formatClassic(deck);
    const bytes = new TextEncoder().encode(text);
    checkSize(fileName, bytes.length, LIMITS.deckBytes, "a deck");
    return { bytes, warnings };
  }
  const tidied = tidyDeck(deck, fileName);
  const bytes =
    format === "xlsx"
      ? await workbookOf(tidied.deck, fileName)
      : joined(csvLines(tidied.deck, format === "csv" ? "," : "\t", fileName));
  return { bytes, warnings: [...tidied.warnings, ...tableLosses(tidied.deck)] };
}

async function workbookOf(deck: Deck, fileName: string): Promise<Uint8Array> {
  const [{ UNZIPPED }, { writeWorkbook }] = await Promise.all([
    import("../../../tables/archive.ts"),
    import("../../../tables/workbook.ts"),
  ]);
  const [header = []] = eachRow(deck);
  const texts = header[1] === "aliases" ? 2 : 1;
  function* rows(): Generator<(string | number)[]> {
    let [isHeader, size] = [true, 0];
    for (const row of eachRow(deck)) {
      size += row.filter(Boolean).length * CELL_BYTES;
      checkSize(fileName, size, LIMITS.workbookBytes, UNZIPPED);
      yield row.map((cell, column) =>
        !isHeader && column >= texts && /^\d/.test(cell) ? Number(cell) : guard(cell),
      );
      isHeader = false;
    }
  }
  return writeWorkbook(rows(), header.length, fileName);
}

function csvLines(deck: Deck, separator: string, fileName: string): Uint8Array[] {
  const encoder = new TextEncoder();
  const lines: Uint8Array[] = [];
  let size = 0;
  for (const row of eachRow(deck)) {
    // Answers need neither a guard nor quotation marks.
    const texts = lines.length === 0 ? row.length : row.length - deck.questions.length;
    const cells = [csvLine(row.slice(0, texts), separator), ...row.slice(texts)];
    const line = encoder.encode(`${size === 0 ? BOM : ""}${cells.join(separator)}\r\n`);
    lines.push(line);
    size += line.length;
    checkSize(fileName, size, LIMITS.deckBytes, "a deck");
  }
  return lines;
}

function joined(pieces: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    bytes.set(piece, offset);
    offset += piece.length;
  }
  return bytes;
}
