/** The flags that change how a list is read, as the preview does on the web. */
import { InputError } from "../../core/errors.ts";
import { wholeFlag } from "../../core/terminal/flags.ts";
import { quoted, series } from "../../core/text/phrases.ts";
import { separatorNamed } from "../rules/grid.ts";
import { type ListReading, layOut } from "../rules/reading.ts";
import type { ListSource } from "../rules/source.ts";

/** The flags, as they were typed. */
export interface ReadingFlags {
  readonly sheet?: string;
  readonly separator?: string;
  readonly headings?: string;
  readonly columns?: string;
  readonly toggle?: string;
  readonly swap?: boolean;
}

/** The parts of a reading that some flags choose. Throws an `InputError` if the list lacks one. */
export function readingOfFlags(source: ListSource, flags: ReadingFlags): Partial<ListReading> {
  const shape = {
    sheet: flags.sheet === undefined ? undefined : sheetNamed(source, flags.sheet),
    separator: flags.separator === undefined ? undefined : separatorNamed(flags.separator),
    headings: flags.headings === undefined ? undefined : flags.headings === "yes",
    toggled: flags.toggle?.split(",").map((row) => wholeFlag("--toggle", row, undefined, 1)),
  };
  if (!flags.swap && flags.columns === undefined && !shape.toggled) return shape;
  const { rows, reading } = layOut(source, shape);
  const absent = shape.toggled?.find((row) => !rows.some(({ number }) => number === row));
  if (absent) throw new InputError(`--toggle: ${source.name} has nothing in row ${absent}.`);
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 1);
  const { entry, clue } = flags.columns === undefined ? reading : columnsOf(flags.columns, width);
  const swaps = flags.swap && entry !== "all" && clue !== "none";
  return { ...shape, ...(swaps ? { entry: clue, clue: entry } : { entry, clue }) };
}

/** The flag that makes a change which a remark offers. */
export function flagFor(change: Partial<ListReading>, { sheets }: ListSource): string {
  const { sheet, separator, toggled, entry, clue } = change;
  if (sheet !== undefined) return `--sheet ${quoted(sheets[sheet]?.name ?? "")}`;
  if (separator) return `--separator ${separator}`;
  if (toggled) return `--toggle ${toggled}`;
  if (entry === undefined) return "--headings no";
  return `--columns ${Number(entry) + 1},${Number(clue) + 1}`;
}

function sheetNamed({ name, sheets }: ListSource, typed: string): number {
  const sheet = sheets.findIndex((own) => own.name.toLowerCase() === typed.trim().toLowerCase());
  if (sheet >= 0) return sheet;
  const names = series(
    sheets.map((own) => quoted(own.name)),
    "and",
  );
  const has = sheets[0]?.name === name ? "It is not a workbook" : `It has ${names}`;
  throw new InputError(`--sheet: ${name} has no sheet ${quoted(typed)}. ${has}.`);
}

function columnsOf(typed: string, width: number): Pick<ListReading, "entry" | "clue"> {
  if (typed === "all") return { entry: "all", clue: "none" };
  const columns = typed.split(",").map((column) => wholeFlag("--columns", column, width, 1) - 1);
  const [entry = 0, clue = "none" as const] = columns;
  if (columns.length > 2 || entry === clue)
    throw new InputError("--columns takes the entries' column and then the clues', such as 2,1.");
  return { entry, clue };
}
