/** The few choices that turn a list into entries, and the rules that propose them. */
import * as v from "valibot";
import { at } from "../../core/lists.ts";
import type { Infer } from "../../core/schemas.ts";
import { type Standing, standingsOf } from "./asides.ts";
import { type GridRow, gridOf, MARKER, proposeSeparator } from "./grid.ts";
import { clueColumnOf, isHeadings, roleOf } from "./headings.ts";
import type { ListSheet, ListSource } from "./source.ts";

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

/** The schema of a reading. Sheets and columns count from 0. */
export const listReading = v.object({
  sheet: whole,
  /** One of `SEPARATOR_NAMES`, or the text itself. */
  separator: v.string(),
  /** Whether the first full row names the columns. */
  headings: v.boolean(),
  /** With `all`, every cell is an entry, and its heading is its clue. */
  entry: v.union([whole, v.literal("all")]),
  clue: v.union([whole, v.literal("none")]),
  /** The numbers of the rows to play though they were set aside, or to leave out though not. */
  toggled: v.array(whole),
});

/** How a list is read. */
export type ListReading = Infer<typeof listReading>;

/** A list, split and sorted as a reading says. */
export interface Layout {
  readonly reading: ListReading;
  readonly rows: readonly (GridRow & { readonly standing: Standing | "headings" })[];
  /** The cells of the headings, if there are any. */
  readonly names: readonly string[];
}

type Cells = readonly string[];

const SAMPLE_ROWS = 200;
const MOST_COLUMNS = 50;

/** Lays a list out. Whatever has not been `chosen` is proposed, to suit what has. */
export function layOut(source: ListSource, chosen: Partial<ListReading> = {}): Layout {
  const { sheet = proposeSheet(source.sheets), toggled = [] } = chosen;
  const content = at(source.sheets, sheet);
  const { separator = proposeSeparator(content) } = chosen;
  const grid = gridOf(content, separator);
  const top = firstFullRow(grid);
  const { headings = proposeHeadings(content, grid.slice(top)) } = chosen;
  const names = (headings && grid[top]?.cells) || [];
  const start = headings ? top + 1 : 0;
  const standings = standingsOf(grid.slice(start), isExport(names));
  const rows = grid.map((row, i) => {
    if (headings && i === top) return { ...row, standing: "headings" as const };
    const isRepeat = names.length > 1 && row.cells.join() === names.join();
    const own = isRepeat ? "aside" : (standings[i - start] ?? "aside");
    const other: Standing = own === "aside" ? "entry" : "aside";
    return { ...row, standing: toggled.includes(row.number) ? other : own };
  });
  const body = rows.filter(({ standing }) => standing === "entry" || standing === "odd");
  const sample = body.slice(0, SAMPLE_ROWS).map(({ cells }) => cells);
  const columns = proposeColumns(content, names, sample, { ...chosen, separator });
  return { reading: { sheet, separator, headings, toggled, ...columns }, rows, names };
}

/** Some choices after a change. Another sheet or separator makes a new grid, so the rest go. */
export function revised(
  chosen: Partial<ListReading>,
  change: Partial<ListReading>,
): Partial<ListReading> {
  if ("sheet" in change) return change;
  return "separator" in change ? { sheet: chosen.sheet, ...change } : { ...chosen, ...change };
}

/** Whether these are the headings that `setToCsv` writes. Such a file is taken cell for cell. */
export function isExport([entry = "", ...others]: Cells): boolean {
  const isOwn = entry === "entry" || (/^\p{Lu}/u.test(entry) && roleOf(entry) === "language");
  return isOwn && others.join() === "clue";
}

/** The first sheet that is not small beside the others, as a cover sheet is. */
function proposeSheet(sheets: readonly ListSheet[]): number {
  const sizes = sheets.map(({ content, hidden }) => {
    const cells =
      typeof content === "string" ? content.split("\n") : content.flatMap((row) => row.cells);
    return hidden ? 0 : cells.filter(Boolean).length;
  });
  return sizes.findIndex((size) => size >= 0.6 * Math.max(...sizes));
}

function firstFullRow(grid: readonly GridRow[]): number {
  const widths = grid.flatMap(({ isSplit, cells }) => (isSplit ? cells.length : []));
  const usual = widths.sort((a, b) => a - b)[(widths.length - 1) >> 1] ?? 1;
  const isFull = ({ isSplit, cells }: GridRow) =>
    isSplit && (cells.length >= usual || cells.every(roleOf));
  return Math.max(0, grid.findIndex(isFull));
}

function proposeHeadings(
  { declared = {}, content }: ListSheet,
  [row, ...below]: readonly GridRow[],
): boolean {
  if (declared.html ?? declared.columns) return "columns" in declared;
  if (!row?.isSplit) return below.length > 0 && /^(word|term|spelling)s?$/i.test(`${row?.cells}`);
  const isMarkdownTable = typeof content === "string" && /^\|? ?:?--+:? ?\|/m.test(content);
  const cells = below.slice(0, SAMPLE_ROWS).flatMap((own) => (own.isSplit ? [own.cells] : []));
  return isMarkdownTable || isHeadings(row.cells, cells);
}

function proposeColumns(
  { declared = {}, content }: ListSheet,
  names: Cells,
  body: readonly Cells[],
  chosen: Partial<ListReading>,
): Pick<ListReading, "entry" | "clue"> {
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...body.map(({ length }) => length)));
  const columns = Array.from({ length: width }, (_, place) => {
    const cells = body.flatMap((row) => row[place]?.replace(MARKER, "") || []);
    const most = (pattern: RegExp) =>
      cells.filter((cell) => pattern.test(cell)).length * 2 > cells.length;
    const isVaried = new Set(cells).size >= 0.75 * cells.length;
    return {
      place,
      role: roleOf(names[place] ?? ""),
      cells,
      isVaried,
      isWords: most(/\p{L}/u),
      isLong: most(/ .* /),
    };
  }).filter(({ place, cells }) => {
    const isAnkis = Object.entries(declared).some(
      ([key, value]) => key.endsWith(" column") && Number(value) === place + 1,
    );
    return cells.length > 0 && !isAnkis;
  });
  const words = columns.filter(({ isWords }) => isWords);
  const isWordGrid =
    words.length > 2 &&
    columns.every((own) => own.isWords && own.isVaried && !own.isLong && !own.role);
  const isRunningText =
    body.length === 1 || (chosen.separator === "comma" && /\p{L}, /u.test(`${content}`));
  const isAll =
    (isWordGrid || (body.length === 1 && names.length === 0 && width > 4)) &&
    (names.length > 0 ? names.every((name) => !name || /s$|^\w+ \d+$/i.test(name)) : isRunningText);
  if (chosen.entry === "all" || (isAll && chosen.entry === undefined && chosen.clue === undefined))
    return { entry: "all", clue: "none" };

  const named = (role: string) => words.filter((column) => column.role === role);
  const headedClue = columns.filter(({ place }) => place === clueColumnOf(names));
  // Of three columns or more, one that repeats itself is a topic or a part of speech.
  const plain = words.filter(({ role, isVaried }) => !role && (isVaried || words.length < 3));
  const pick = (taken: unknown, ...likeliest: (typeof columns)[]) =>
    likeliest.flat().find(({ place }) => place !== taken)?.place;
  const {
    entry = pick(chosen.clue, named("entry"), named("language"), plain, named("other"), words) ?? 0,
  } = chosen;
  // Under a heading, numbers before the entry only count the rows.
  const numbers = columns.filter(({ place }) => names.length === 0 || place > entry);
  const clue =
    chosen.clue ?? pick(entry, headedClue, named("language"), plain, words, numbers) ?? "none";
  return { entry, clue };
}
