/** The few choices that turn a list into entries, and the rules that propose them. */
import * as v from "valibot";
import { at } from "../../core/lists.ts";
import type { Infer } from "../../core/schemas.ts";
import { gridOf, proposeSeparators } from "./grid.ts";
import { asidesAmong, type GridRow, isExport, isHeadings, MARKER, most, roleOf } from "./rows.ts";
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

/** A row, and what a reading makes of it. */
export type LaidRow = GridRow & { readonly standing: "entry" | "aside" | "headings" };

/** A list, split and sorted as a reading says. */
export interface Layout {
  readonly reading: ListReading;
  readonly rows: readonly LaidRow[];
  /** The cells of the headings, if there are any. */
  readonly names: readonly string[];
  /** The other separators that may be meant, unless one was chosen. */
  readonly rivals: readonly string[];
}

const SAMPLE_ROWS = 200;
const COLUMNS = [...Array(50).keys()];
/** The roles of headings, the likeliest first. A column without a usual heading has none. */
const ENTRY_ROLES = ["entry", "language", undefined, "extra", "clue"];
const CLUE_ROLES = ["clue", "language", undefined, "entry", "extra"];

/** Lays a list out. Whatever has not been `chosen` is proposed, to suit what has. */
export function layOut(source: ListSource, chosen: Partial<ListReading> = {}): Layout {
  const { sheet = proposeSheet(source.sheets), toggled = [] } = chosen;
  const own = at(source.sheets, sheet);
  const [separator = "none", ...others] = chosen.separator
    ? [chosen.separator]
    : proposeSeparators(own);
  const rivals = [...new Set(others)].filter((other) => other !== separator);
  const grid = gridOf(own, separator);

  const { top, isHeaded } = proposeHeadings(own, grid.slice(0, SAMPLE_ROWS));
  const { headings = isHeaded } = chosen;
  const names = (headings && grid[top]?.cells) || [];
  const start = headings ? top + 1 : 0;
  const asides = asidesAmong(isExport(names) ? [] : grid.slice(start));
  const rows = grid.map((row, i): LaidRow => {
    if (i === start - 1) return { ...row, standing: "headings" };
    const isAside =
      i < start || asides.has(row) || (!isExport(names) && `${row.cells}` === `${names}`);
    return { ...row, standing: isAside === toggled.includes(row.number) ? "entry" : "aside" };
  });

  const played = rows.filter(({ standing, cells }) => standing === "entry" && cells.length > 1);
  const columns = proposeColumns(own, names, played.slice(0, SAMPLE_ROWS), {
    ...chosen,
    separator,
  });
  return { reading: { sheet, separator, headings, toggled, ...columns }, rows, names, rivals };
}

/** The first sheet with at least half as many cells as the largest, which passes over a cover. */
function proposeSheet(sheets: readonly ListSheet[]): number {
  const sizes = sheets.map(({ text, hidden }) => (hidden ? 0 : text.split(/[\t\n]+/).length));
  return sizes.findIndex((size) => size * 2 >= Math.max(...sizes));
}

/** Only the first row that is split and as wide as most can be headings. */
function proposeHeadings(
  { declared }: ListSheet,
  rows: readonly GridRow[],
): { top: number; isHeaded: boolean } {
  const isNarrow = ({ cells }: GridRow) => most(rows, (row) => row.cells.length > cells.length);
  const isFull = (row: GridRow) => row.isSplit && (!isNarrow(row) || isHeadings(row, []));
  const first = most(rows, (row) => !row.isSplit) ? rows[0] : rows.find(isFull);
  const top = first ? rows.indexOf(first) : 0;
  if (declared.html ?? declared.columns) return { top, isHeaded: "columns" in declared };
  return { top, isHeaded: !!first && rows.length > 1 && isHeadings(first, rows.slice(top + 1)) };
}

/** The columns that the headings name, or else the first two with letters, or else all of them. */
function proposeColumns(
  { text, declared }: ListSheet,
  names: readonly string[],
  rows: readonly GridRow[],
  chosen: Partial<ListReading>,
): Pick<ListReading, "entry" | "clue"> {
  const cellsIn = (i: number) => rows.flatMap(({ cells }) => cells[i]?.replace(MARKER, "") || []);
  const ankis = Object.keys(declared).filter((key) => key.endsWith(" column"));
  const isAnkis = (i: number) => ankis.some((key) => Number(declared[key]) === i + 1);
  const filled = COLUMNS.filter((i) => cellsIn(i).length > 0 && !isAnkis(i));
  const words = filled.filter((i) => !most(cellsIn(i), (cell) => !/\p{L}/u.test(cell)));
  const headed = (role?: string) => words.filter((i) => roleOf(names[i]) === role);

  const isWide = names.length > 2 || most(rows, ({ cells }) => cells.length > 2);
  const isRunOfWords = rows.length === 1 || (chosen.separator === "comma" && !/,\S/.test(text));
  const isPlain = headed(undefined).length === filled.length && chosen.clue === undefined;
  const isNumbered = most(rows, ({ cells }) => /^\d+[.)] /.test(cells[1] ?? "") && words[0] === 0);
  const isAll =
    isPlain && filled.length > 1 && (isNumbered || (isWide && (names.length > 0 || isRunOfWords)));
  const first = ENTRY_ROLES.flatMap(headed).find((i) => i !== chosen.clue) ?? 0;
  const { entry = isAll ? "all" : first } = chosen;
  if (entry === "all") return { entry, clue: "none" };
  // Under a heading, numbers before the entry only count the rows.
  const numbers = filled.filter((i) => names.length === 0 || i > entry);
  const clue = [...CLUE_ROLES.flatMap(headed), ...numbers].find((i) => i !== entry);
  return { entry, clue: chosen.clue ?? clue ?? "none" };
}
