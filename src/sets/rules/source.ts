/** Opens a list, from a text or a workbook, as plain text. */
import { InputError } from "../../core/errors.ts";
import { checkSize } from "../../core/limits.ts";
import { csvLine } from "../../tables/csv.ts";
import { textOfFile } from "../../tables/file-text.ts";
import { isExport } from "./rows.ts";
import { MOST_CELLS, MOST_ROWS, SET_LIMITS, tooManyEntries } from "./set.ts";

/** A text, or one sheet of a workbook. */
export interface ListSheet {
  readonly name: string;
  readonly text: string;
  readonly hidden?: boolean;
  /** Whether it is a sheet of several columns, which the text has tabs between. */
  readonly isTable?: boolean;
  /** What the file says about itself, as an export from Anki does. */
  readonly declared: Readonly<Record<string, string>>;
}

/** A file or pasted text, before it is split into columns. */
export interface ListSource {
  readonly name: string;
  readonly sheets: readonly ListSheet[];
  readonly notices: readonly string[];
}

/** https://docs.ankiweb.net/importing/text-files.html#file-headers */
const ANKI_LINE =
  /^#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.{1,500}?)[,;\t]*$/gm;
const EXCEL_LINE = /^"?sep=(.)"?[,;]*$/m;
/** The line under the headings of a Markdown table. */
const TABLE_RULE = /^\|? ?:?--+:? ?\|/m;
/** Fences, rules, the outer bars of a table, and the marks around bold and italic type. */
const MARKDOWN = /^```\w*$|^[-=_+|: ]{3,200}$|^\||\|$|(\*\*?|`)(\p{L}[^*`\n]{0,200})\1/gmu;

/** Opens a file. Throws an `InputError` if it is no text or workbook, or is past a limit. */
export async function sourceOfFile(bytes: Uint8Array, name: string): Promise<ListSource> {
  checkSize(name, bytes.length, SET_LIMITS.fileBytes, "a word set");
  const notices: string[] = [];
  const text = textOfFile(bytes, name, (notice) => notices.push(notice));
  if (text !== undefined) return { ...sourceOfText(text, name), notices };
  const { shownSheets } = await import("../../tables/workbook.ts");
  const sheets = (await shownSheets(bytes, name, MOST_ROWS + 1)).map(({ rows, ...sheet }) => {
    const isTable = rows.some(({ cells }) => cells.length > 1);
    const lines: string[] = [];
    for (const { number, cells } of rows)
      lines[number - 1] = isTable ? csvLine(cells, "\t") : cells.join().replace(/\s+/g, " ");
    return { ...sheet, text: lines.join("\n"), declared: {}, isTable };
  });
  return { name, sheets, notices };
}

/** Opens a text. */
export function sourceOfText(whole: string, name: string): ListSource {
  checkSize(name, whole.length, SET_LIMITS.fileBytes, "a word set");
  if (whole.split(/\r\n|[\r\n\t,;|]/, MOST_CELLS).length >= MOST_CELLS) throw tooManyEntries(name);
  if (/^[[{\s]*[[{]\s*"/.test(whole))
    throw new InputError(`${name}: this is JSON. Put a word, a tab and its clue on each line.`);
  let text = whole.replace(/\r\n?/g, "\n");
  const declared: Record<string, string> = TABLE_RULE.test(text) ? { columns: "named" } : {};
  if (!isExport(text.split(/[,\n]/, 2))) text = text.replace(MARKDOWN, "$2");
  text = text.replace(EXCEL_LINE, "#separator:$1").replace(ANKI_LINE, (_, key, value) => {
    declared[key] = value;
    return key === "columns" ? value : "";
  });
  return { name, sheets: [{ name, text, declared }], notices: [] };
}
