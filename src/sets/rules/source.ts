/** A list as it was brought: plain text, or the sheets of a workbook. */
import { InputError } from "../../core/errors.ts";
import { checkSize } from "../../core/limits.ts";
import { parseJson } from "../../core/text/json.ts";
import { grouped } from "../../core/text/phrases.ts";
import { textOfFile } from "../../tables/file-text.ts";
import type { Row } from "../../tables/sheet.ts";
import { SET_LIMITS } from "./set.ts";

/** A text, or one sheet of a workbook. */
export interface ListSheet {
  readonly name: string;
  readonly content: string | readonly Row[];
  readonly hidden?: boolean;
  /** What a line of the file itself says about it, as in an export from Anki. */
  readonly declared?: Readonly<Record<string, string>>;
}

/** A file or pasted text, before it is split into columns. */
export interface ListSource {
  readonly name: string;
  readonly sheets: readonly ListSheet[];
  readonly notices: readonly string[];
}

/** The most rows of a file. It leaves room for titles, headings and repeats. */
export const MOST_ROWS: number = 2 * SET_LIMITS.entries;

/** https://docs.ankiweb.net/importing/text-files.html#file-headers, and Excel's `sep=;`. */
const DECLARATION =
  /^(?:#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)|"?sep=(.)"?[,;]*)\n/;
const ENTITIES = new Map(Object.entries({ nbsp: " ", amp: "&", lt: "<", gt: ">", quot: '"' }));

/** Opens a file. Throws an `InputError` if it is no text or workbook, or is past a limit. */
export async function sourceOfFile(bytes: Uint8Array, name: string): Promise<ListSource> {
  checkSize(name, bytes.length, SET_LIMITS.fileBytes, "a word set");
  const notices: string[] = [];
  const text = textOfFile(bytes, name, (notice) => notices.push(notice));
  if (text !== undefined) return { ...sourceOfText(text, name), notices };
  const { shownSheets } = await import("../../tables/workbook.ts");
  const sheets = (await shownSheets(bytes, name, MOST_ROWS + 1)).map(({ rows, ...sheet }) => ({
    ...sheet,
    content: rows.every(({ cells }) => cells.length === 1) ? textOfColumn(rows) : rows,
  }));
  return { name, sheets, notices };
}

/** Opens a text. */
export function sourceOfText(whole: string, name: string): ListSource {
  checkSize(name, whole.length, SET_LIMITS.fileBytes, "a word set");
  let text = whole.replace(/\r\n?/g, "\n");
  if (text.split(/\n\s*/, MOST_ROWS + 2).length > MOST_ROWS + 1) throw tooManyEntries(name);
  if ([text, text.split("\n", 1).join()].some((part) => parseJson(part) instanceof Object))
    throw new InputError(`${name}: this is JSON. Put a word, a tab and its clue on each line.`);
  const declared: Record<string, string> = {};
  let gap = "";
  for (let line = DECLARATION.exec(text); line; line = DECLARATION.exec(text)) {
    declared[line[1] ?? "separator"] = line[2] ?? line[3] ?? "";
    [gap, text] = [`${gap}\n`, text.slice(line[0].length)];
  }
  const content = declared.columns ? `${gap.slice(1)}${declared.columns}\n${text}` : gap + text;
  return { name, sheets: [{ name, content, declared }], notices: [] };
}

/** A field of Anki's without its HTML and sounds. */
export function textOfHtml(html: string): string {
  return html
    .replace(/<(br|\/?(div|p|li))\b[^<>]*>/gi, " ")
    .replace(/<[^<>]*>|\[sound:[^[\]]*\]/g, "")
    .replace(/&(?:#(\d{1,6}|x[\da-f]{1,5})|(\w+));/gi, (entity, code, name) =>
      code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES.get(name) ?? entity),
    );
}

/** The error for a set past its limit. */
export function tooManyEntries(source: string): InputError {
  const limit = grouped(SET_LIMITS.entries);
  return new InputError(
    `${source}: the limit for a word set is ${limit} entries, and this has more.`,
  );
}

/** A sheet of one column is read as text, since its cells may hold `otter - swims well`. */
function textOfColumn(rows: readonly Row[]): string {
  const lines: string[] = [];
  for (const { number, cells } of rows) lines[number - 1] = cells.join().replace(/\s+/g, " ");
  return lines.join("\n");
}
