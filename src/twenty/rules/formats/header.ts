/** Finds where the deck begins in a sheet that may have titles above it and margins beside it. */
import { at, best } from "../../../core/lists.ts";
import { isBlank, tidy } from "../../../tables/cell-text.ts";
import type { Row } from "../../../tables/sheet.ts";
import { keyOf } from "../deck.ts";
import { isCross, parseAnswer } from "./cells.ts";

const CELLS_LOOKED_AT = 200_000;
const MANY_ROWS = 10;
const NAME_HEADINGS = ["name", "item"];
/** What people, pandas and R call a column that numbers the rows. */
const INDEX_HEADING = /^(|id|index|#|no\.?|nr\.?|number|row|x|unnamed: 0|\.\.\.1)$/;
const DAY = /\d[-/.] ?\w+[-/.] ?\d|\b\d{4}\b/;
const TIME = /\d:\d\d/;
const ADDRESS = /^[^\s@]+@[^\s@]+\.\w+$/;
const ROLES = new Map<string, Role>([
  ["aliases", "aliases"],
  ["weight", "weight"],
  ...["notes", "remarks", "comments"].map((heading) => [heading, "notes"] as const),
]);

/** The columns that are neither names nor questions. */
export type Role = "aliases" | "weight" | "notes";

/** The row of questions, and the evidence that it is one. */
export interface Header extends Row {
  /** The rows above it that are not empty. */
  readonly titles: readonly Row[];
  readonly nameColumn: number;
  /** The columns that say nothing about the items, with what each holds, such as "row numbers". */
  readonly skipped: ReadonlyMap<number, string>;
  /** Whether the column of names is headed `name` or `item`. */
  readonly labelled: boolean;
  /** How many cells under it, in the first rows, are answers. */
  readonly answers: number;
  /** How many are something else. */
  readonly strays: number;
}

/** A row, with the columns in which it has text, and in which it has an answer. */
interface Outline {
  readonly row: Row;
  readonly filled: readonly number[];
  readonly answered: readonly number[];
}

/** The header among the first rows of a sheet, if there is one. */
export function findHeader(rows: readonly Row[]): Header | undefined {
  const top = rows.map(outlineOf);
  const header = labelledRow(top) ?? widestRowAboveItems(top);
  if (!header) return undefined;
  const index = top.indexOf(header);
  const below = top.slice(index + 1);
  const nameColumn = columnOfNames(header, below);
  const labelled = NAME_HEADINGS.includes(headingOf(header, nameColumn));
  const skipped = new Map<number, string>();
  for (const column of header.row.cells.slice(0, CELLS_LOOKED_AT).keys()) {
    const holds = column !== nameColumn && bookkeepingIn(header, below, column, nameColumn);
    if (holds) skipped.set(column, holds);
  }
  const asked = new Set(header.filled.filter((column) => !roleOf(at(header.row.cells, column))));
  for (const column of [nameColumn, ...skipped.keys()]) asked.delete(column);
  const under = (columns: (outline: Outline) => readonly number[]) =>
    below.flatMap(columns).filter((column) => asked.has(column)).length;
  const answers = under(({ answered }) => answered);
  const strays = under(({ filled }) => filled) - answers;
  const titles = top.slice(0, index).map(({ row }) => row);
  return { ...header.row, titles, nameColumn, skipped, labelled, answers, strays };
}

/** Which optional column a heading names, if it is not a question. */
export function roleOf(heading: string): Role | undefined {
  return ROLES.get(keyOf(tidy(heading)));
}

/** The column headed `name`, or else the first, unless the names are plainly somewhere else. */
function columnOfNames(header: Outline, below: readonly Outline[]): number {
  const hasRole = (column: number) => roleOf(header.row.cells[column] ?? "") !== undefined;
  const holdsText = (column: number) => {
    const cells = cellsIn(below, column);
    return !hasRole(column) && cells.filter(isAnswer).length * 2 < cells.length;
  };
  for (const heading of NAME_HEADINGS) {
    const headed = header.filled.find(
      (column, index) =>
        headingOf(header, column) === heading && (index === 0 || holdsText(column)),
    );
    if (headed !== undefined) return headed;
  }
  const first = Math.min(...[header, ...below].map(({ filled }) => at(filled, 0)));
  const isTaken =
    hasRole(first) ||
    below.every(({ answered }) => answered[0] === first) ||
    bookkeepingIn(header, below, first, first);
  const other = header.filled.find(
    (column) =>
      column !== first && holdsText(column) && !bookkeepingIn(header, below, column, first),
  );
  return (isTaken ? other : undefined) ?? first;
}

/** What a column holds, if a program or a form added it to keep track of the rows. */
function bookkeepingIn(header: Outline, below: readonly Outline[], column: number, names: number) {
  const cells = cellsIn(below, column);
  if (isIndex(header, below, column, names)) return countsRows(cells) ? "row numbers" : "IDs";
  if (cells.length === 0) return undefined;
  // After the names, a bare date may be an answer that the spreadsheet has spoiled.
  const isStamp = (cell: string) => DAY.test(cell) && (column < names || TIME.test(cell));
  if (cells.every(isStamp)) return "time stamps";
  return cells.every((cell) => ADDRESS.test(cell)) ? "e-mail addresses" : undefined;
}

/** Whether a column tells rows apart by a number or an ID, going by its heading and its cells. */
function isIndex(header: Outline, below: readonly Outline[], column: number, names: number) {
  const heading = headingOf(header, column);
  const isHeaded = INDEX_HEADING.test(heading) && (heading !== "" || column <= names);
  if (!isHeaded && column >= names) return false;
  const cells = cellsIn(below, column);
  if (cells.length === 0 || new Set(cells).size < cells.length) return false;
  if (!cells.every((cell) => (heading === "id" ? /\d/ : /^\d+\.?$/).test(cell))) return false;
  if (!countsRows(cells) && heading !== "id") {
    // A few different numbers may be counts, such as of legs.
    if (!isHeaded && cells.length < MANY_ROWS) return false;
    const areNames = heading === "number" || cellsIn(below, column + 1).every(isAnswer);
    if (column === names && areNames) return false;
  }
  // 0 and 1 alone may be answers.
  return (isHeaded && column <= names) || !cells.every(isAnswer);
}

function countsRows(cells: readonly string[]): boolean {
  return [0, 1].some((first) => cells.every((cell, row) => Number(cell) === first + row));
}

function headingOf({ row }: Outline, column: number): string {
  return keyOf(tidy(row.cells[column] ?? ""));
}

function cellsIn(outlines: readonly Outline[], column: number): string[] {
  return outlines.map(({ row }) => tidy(row.cells[column] ?? "")).filter(Boolean);
}

function isAnswer(cell: string): boolean {
  return parseAnswer(cell).ok || isCross(cell);
}

function outlineOf(row: Row): Outline {
  const filled: number[] = [];
  row.cells.forEach((cell, column) => {
    if (filled.length < CELLS_LOOKED_AT && cell !== "" && !isBlank(cell)) filled.push(column);
  });
  return { row, filled, answered: filled.filter((column) => isAnswer(at(row.cells, column))) };
}

function isLabelled(outline: Outline): boolean {
  return NAME_HEADINGS.includes(headingOf(outline, at(outline.filled, 0)));
}

function looksLikeItem({ filled, answered }: Outline): boolean {
  const afterName = answered.filter((column) => column !== filled[0]).length;
  return afterName > 0 && afterName * 2 >= filled.length - 1;
}

function labelledRow(top: readonly Outline[]): Outline | undefined {
  const oneColumn = top.every(({ filled }) => filled.length === 1);
  return top.find(
    (outline, index) =>
      isLabelled(outline) &&
      (oneColumn || outline.filled.length > 1) &&
      // Further down, a row of answers is an item that happens to be called "name".
      (index === 0 || !looksLikeItem(outline)),
  );
}

function widestRowAboveItems(top: readonly Outline[]): Outline | undefined {
  for (const [index, item] of top.entries()) {
    if (!looksLikeItem(item)) continue;
    const header = widest(top.slice(0, index), at(item.filled, 0));
    if (header) return header;
  }
  // With no answers to go by, the reader will name the first cell that is not one.
  if (top.length === 0 || top.some(looksLikeItem)) return undefined;
  return widest(top, Math.min(...top.map(({ filled }) => at(filled, 0))));
}

function widest(outlines: readonly Outline[], nameColumn: number): Outline | undefined {
  const width = ({ filled }: Outline) => filled.filter((column) => column > nameColumn).length;
  const candidates = outlines.filter((outline) => width(outline) > 0 && !looksLikeItem(outline));
  return candidates.length > 0 ? best(candidates, (outline) => [width(outline)]) : undefined;
}
