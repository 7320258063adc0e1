/** Finds where the deck begins in a table that may have titles above it and margins beside it. */
import { at, best } from "../../lists.ts";
import { keyOf } from "../deck.ts";
import { parseAnswer } from "./cells.ts";
import { isBlank, tidy } from "./wording.ts";

const ROWS_LOOKED_AT = 30;
const CELLS_LOOKED_AT = 200_000;
const NAME_HEADINGS = ["name", "item"];
const ROLES = new Map<string, Role>([
  ["aliases", "aliases"],
  ["weight", "weight"],
  ...["notes", "remarks", "comments"].map((heading) => [heading, "notes"] as const),
]);

/** The columns that are neither names nor questions. */
export type Role = "aliases" | "weight" | "notes";

/** A row of a table, numbered as a spreadsheet shows it. */
export interface Row {
  readonly number: number;
  readonly cells: readonly string[];
}

/** The row of questions, and the evidence that it is one. */
export interface Header extends Row {
  /** The rows above it that are not empty. */
  readonly titles: readonly Row[];
  readonly nameColumn: number;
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

/** The header among the first rows of a table, if there is one. */
export function findHeader(rows: Iterable<Row>): Header | undefined {
  const top = outlineTop(rows);
  const header = labelledRow(top) ?? widestRowAboveItems(top);
  if (!header) return undefined;
  const index = top.indexOf(header);
  const below = top.slice(index + 1);
  const labelled = isLabelled(header);
  const nameColumn = labelled ? at(header.filled, 0) : columnOfNames(header, below);
  const asked = new Set(
    header.filled.filter(
      (column) => column !== nameColumn && !roleOf(at(header.row.cells, column)),
    ),
  );
  const under = (columns: (outline: Outline) => readonly number[]) =>
    below.flatMap(columns).filter((column) => asked.has(column)).length;
  const answers = under(({ answered }) => answered);
  const strays = under(({ filled }) => filled) - answers;
  const titles = top.slice(0, index).map(({ row }) => row);
  return { ...header.row, titles, nameColumn, labelled, answers, strays };
}

/** Which optional column a heading names, if it is not a question. */
export function roleOf(heading: string): Role | undefined {
  return ROLES.get(keyOf(tidy(heading)));
}

/** The first column, whose heading may be empty, unless the names are plainly somewhere else. */
function columnOfNames(header: Outline, below: readonly Outline[]): number {
  const first = Math.min(...[header, ...below].map(({ filled }) => at(filled, 0)));
  const hasRole = (column: number) => roleOf(header.row.cells[column] ?? "") !== undefined;
  const holdsNames = (column: number) =>
    !hasRole(column) && below.every(({ row }) => !parseAnswer(row.cells[column] ?? "").ok);
  const isTaken = hasRole(first) || below.every(({ answered }) => answered[0] === first);
  return (isTaken ? header.filled.find(holdsNames) : undefined) ?? first;
}

function outlineTop(rows: Iterable<Row>): Outline[] {
  const top: Outline[] = [];
  let cells = 0;
  for (const row of rows) {
    const filled: number[] = [];
    row.cells.forEach((cell, column) => {
      if (filled.length < CELLS_LOOKED_AT && cell !== "" && !isBlank(cell)) filled.push(column);
    });
    if (filled.length === 0) continue;
    const answered = filled.filter((column) => parseAnswer(at(row.cells, column)).ok);
    top.push({ row, filled, answered });
    cells += row.cells.length;
    if (top.length === ROWS_LOOKED_AT || (top.length > 1 && cells > CELLS_LOOKED_AT)) break;
  }
  return top;
}

function isLabelled({ row, filled }: Outline): boolean {
  return NAME_HEADINGS.includes(keyOf(tidy(at(row.cells, at(filled, 0)))));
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
