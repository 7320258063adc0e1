/** Writes a deck as an xlsx workbook. */
import writeXlsxFile, { type Cell } from "write-excel-file/universal";
import { InputError } from "../../errors.ts";
import { grouped, quoted } from "../../text/phrases.ts";
import type { Deck } from "../deck.ts";
import { guard } from "./guard.ts";
import { eachRow } from "./table.ts";

/** The library holds every cell in memory, several times over. */
const MOST_CELLS = 1_000_000;
/** Excel calls a workbook with a longer cell damaged. */
const LONGEST_CELL = 32_767;
/** What XML cannot carry, and text that would be taken for the `_x0000_` that stands for it. */
const NEEDS_ESCAPE = /_(?=x[0-9a-f]{4})|[\ufffd\p{Noncharacter_Code_Point}]/giu;

/** One sheet, with the questions and the names kept in view. */
export async function writeWorkbook(deck: Deck, fileName: string): Promise<Uint8Array> {
  const tooBig = (cause: string) =>
    new InputError(`${fileName}: ${cause}. Save this deck as .csv, which Excel opens too.`);
  if (deck.items.length * deck.questions.length > MOST_CELLS) {
    throw tooBig(`the limit for writing a workbook is ${grouped(MOST_CELLS)} cells`);
  }
  const textCell = (text: string) => {
    if (text.length < LONGEST_CELL) return escapeText(guard(text));
    throw tooBig(`${quoted(text)} is too long for a cell of a workbook`);
  };
  const [header = [], ...items] = eachRow(deck);
  const texts = header[1] === "aliases" ? 2 : 1;
  const itemCell = (text: string, column: number): Cell => {
    if (text === "") return null;
    if (column < texts) return textCell(text);
    return text === "y" || text === "n" ? text : Number(text);
  };
  const rows: Cell[][] = [
    header.map((text) => ({ value: textCell(text), fontWeight: "bold", wrap: true })),
    ...items.map((row) => row.map(itemCell)),
  ];
  const columns = header.map((_, column) => ({ width: column < texts ? 24 : 16 }));
  const layout = { sheet: "Deck", columns, stickyRowsCount: 1, stickyColumnsCount: 1 };
  const file = await writeXlsxFile(rows, layout).toBlob();
  return new Uint8Array(await file.arrayBuffer());
}

function escapeText(text: string): string {
  const escapeUnit = (unit: string) => `_x${unit.charCodeAt(0).toString(16).padStart(4, "0")}_`;
  return text.replace(NEEDS_ESCAPE, (found) => found.split("").map(escapeUnit).join(""));
}
