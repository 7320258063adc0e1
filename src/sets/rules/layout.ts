/** Works out what a set's rows are: a title, headings, and entries with their clues. */
import { quoted, series } from "../../core/text/phrases.ts";
import type { Row } from "../../tables/sheet.ts";
import { languageNamed, roleOf, soundsLikeTitle } from "./headings.ts";
import { isLone, MARKER, splitAtDashes } from "./lines.ts";

/** A row or cell that is no entry, and why. */
export interface Skipped {
  readonly row: number;
  readonly text: string;
  readonly reason: string;
}

/** An entry as it was written, before it is checked. */
export interface Pair {
  readonly row: number;
  readonly text: string;
  readonly clue: string;
}

/** What some rows hold. */
export interface Layout {
  readonly title?: string;
  /** The languages that the headings of the entries and of the clues name. */
  readonly languages?: readonly (string | undefined)[];
  /** Set if headings say which column holds the entries. */
  readonly isHeaded?: boolean;
  readonly pairs: readonly Pair[];
  readonly skipped: readonly Skipped[];
  readonly notices: readonly string[];
}

/** How far down the headings may be. */
const TITLE_ROWS = 5;

const hasLetters = (text: string) => /\p{L}/u.test(text);
const lineOf = ({ cells }: Row) => cells.filter(Boolean).join(", ");
const filled = ({ cells }: Row) => cells.filter(Boolean).length;
const skip = (row: Row, reason: string) => ({ row: row.number, text: lineOf(row), reason });

/** Reads rows of clean cells. */
export function layoutOf(all: readonly Row[]): Layout {
  const whole = withoutEmptyColumns(all);
  const [first, second] = splitAtDashes(whole.slice(0, 2));
  const rows =
    first !== whole[0] && first && isHeading(first, second) ? splitAtDashes(whole) : whole;
  const headingAt = rows.slice(0, TITLE_ROWS).findIndex((row, i) => isHeading(row, rows[i + 1]));
  const above = rows.slice(0, Math.max(0, headingAt));
  const isHeaded = headingAt >= 0 && (headingAt < 3 || above.every((row) => filled(row) === 1));
  const top = isHeaded ? above : rows.slice(0, Number(startsWithTitle(rows)));
  const [titleRow, ...subtitles] = top;
  const rest = rows.slice(top.length);
  const layout = isHeaded ? readHeaded(rest) : readBare(rest);
  return {
    ...layout,
    title: titleRow && lineOf(titleRow).replace(/^#+ ?|:$/g, ""),
    skipped: [...subtitles.map((row) => skip(row, "it is above the headings")), ...layout.skipped],
  };
}

function isHeading({ cells }: Row, next: Row | undefined): boolean {
  const named = cells.filter(Boolean);
  if (!next) return named.length > 1 && named.every(roleOf);
  if (named.length === 1) return false;
  const roles = named.map(roleOf);
  if (roles.includes("entry") && roles.includes("clue")) return true;
  const isPlain = named.some((cell) => /^(words?|clues?|hints?|definitions?)$/i.test(cell));
  const isShort = named.every((cell) => !/ .* /.test(cell));
  if (isPlain && isShort && (roles[0] === "entry" || roles.at(-1) === "clue")) return true;
  // A list of languages has a language in its next row too.
  return (
    named.every((cell) => roleOf(cell) || languageNamed(cell)) && !next.cells.some(languageNamed)
  );
}

function readHeaded([heading, ...body]: readonly Row[]): Layout {
  const names = heading?.cells ?? [];
  const roles = names.map(roleOf);
  const others = [...names.keys()].filter(
    (column) => !roles[column] && body.some(({ cells }) => hasLetters(cells[column] ?? "")),
  );
  const columnOf = (role: string) =>
    roles.some((own) => own === role) ? roles.indexOf(role as "entry") : others.shift();
  const [entry = 0, clue = names.length] = [columnOf("entry"), columnOf("clue")];
  const unused = names.filter((name, column) => name && column !== entry && column !== clue);
  // A comma in a clue that was not quoted makes more cells than there are headings.
  const clueEnd = clue === names.findLastIndex(Boolean) ? undefined : clue + 1;
  const pairs = body.map(({ number, cells }) => ({
    row: number,
    text: cells[entry] ?? "",
    clue: cells.slice(clue, clueEnd).filter(Boolean).join(", "),
  }));
  const isMarked = pairs.length > 1 && pairs.every(({ text }, i) => text.startsWith(`${i + 1}`));
  const isRepeat = ({ text, clue: own }: Pair) => text === names[entry] && own === names[clue];
  return {
    isHeaded: true,
    languages: [entry, clue].map((column) =>
      roles[column] ? undefined : languageNamed(names[column] ?? ""),
    ),
    pairs: pairs
      .filter((pair) => !isRepeat(pair))
      .map((pair) => (isMarked ? unmarked(pair) : pair)),
    skipped: [],
    notices: unused.length > 0 ? [`Left out ${series(unused.map(quoted), "and")}.`] : [],
  };
}

function startsWithTitle(rows: readonly Row[]): boolean {
  const [first, second] = rows;
  if (!first || !second || filled(first) > 1) return false;
  const line = lineOf(first);
  if (/^#+ |:$/.test(line) || (soundsLikeTitle(line) && !MARKER.test(line))) return true;
  const body = rows.slice(1);
  if (!isItem(first) && body.length > 1 && body.every(isItem)) return true;
  const [split, ...rest] = splitAtDashes(rows);
  const isSetOff = second.number > first.number + 1 && rest[1]?.number === second.number + 1;
  const width = isSetOff ? 1 : 2;
  return split === first && rest.length > 1 && rest.every((row) => filled(row) > width);
}

function isItem({ cells: [first = ""] }: Row): boolean {
  return MARKER.test(first) || /^\d+( |$)/.test(first);
}

function readBare(all: readonly Row[]): Layout {
  const isSection = (row: Row, i: number) =>
    filled(row) === 1 &&
    (/^#+ |:$/.test(lineOf(row)) || (i === 0 && /^words?$/i.test(lineOf(row))));
  const isAlone = all.length === 1;
  const skipped = all.filter((row, i) => !isAlone && isSection(row, i));
  const rows = splitAtDashes(withoutNumbers(all.filter((row, i) => isAlone || !isSection(row, i))));
  const { pairs, notices } = readCells(rows);
  return {
    pairs: pairs.map(unmarked),
    skipped: skipped.map((row) => skip(row, "it is a heading")),
    notices: [...notices, ...doubtsOf(rows)],
  };
}

function readCells(rows: readonly Row[]): Pick<Layout, "pairs" | "notices"> {
  const [first, ...body] = rows;
  const cellsOf = (rows: readonly Row[], clues: readonly string[] = []) =>
    rows.flatMap(({ number, cells }) =>
      cells.flatMap((text, column) =>
        text ? { row: number, text, clue: clues[column] ?? "" } : [],
      ),
    );
  if (first && filled(first) > 2) {
    const hasColumns =
      body.length > 0 && body.every(({ cells }) => cells.length <= first.cells.length);
    // A cell of four words or more is part of a clue with commas in it.
    const isWordy = (row: Row) => row.cells.some((cell) => /( \S+){3}/.test(cell));
    const names = first.cells.filter(Boolean);
    const headings = series(names.slice(0, 5).map(quoted), "and");
    const isCommonNoun = (name: string) => /^\p{Ll}.*[^s]$/u.test(name);
    if (hasColumns && !isWordy(first) && !names.every(isCommonNoun)) {
      const notice = `Read ${headings} as headings, each the clue for its column.`;
      return { pairs: cellsOf(body, first.cells), notices: [notice] };
    }
    const doubt = `Read ${headings} as entries. If they are headings, give them capitals.`;
    if (!rows.some(isWordy)) return { pairs: cellsOf(rows), notices: hasColumns ? [doubt] : [] };
  }
  const isNumbers = rows.every(({ cells }) => !hasLetters(cells[0] ?? "") && !isLone(cells));
  const pairs = rows.map(({ number, cells: [start = "", ...others] }) => {
    const end = others.filter(Boolean).join(", ");
    // In "20 - veinte", only the second can be guessed.
    return isNumbers
      ? { row: number, text: end, clue: start }
      : { row: number, text: start, clue: end };
  });
  return { pairs, notices: [] };
}

/** A first line that stands apart may be a title, but a phrase must not be lost to a guess. */
function doubtsOf([first, ...body]: readonly Row[]): string[] {
  if (!first || filled(first) > 1 || body.length < 2) return [];
  const isSetOff =
    body[0]?.number !== first.number + 1 && body[1]?.number === (body[0]?.number ?? 0) + 1;
  if (!isSetOff && body.some((row) => filled(row) === 1)) return [];
  return [`Read ${quoted(lineOf(first))} as an entry. If it is the title, put "# " before it.`];
}

function unmarked(pair: Pair): Pair {
  return { ...pair, text: pair.text.replace(MARKER, "") };
}

/** Takes off a first column of bullets, or numbers that count the rows. `101 Dalmatians` keeps its own. */
function withoutNumbers(rows: readonly Row[]): readonly Row[] {
  const starts = rows.map(({ cells }) => cells[0] ?? "");
  const numbers = starts.map((start) => Number(/^\d+(?=$|\s)/.exec(start)?.[0]));
  const isCount = rows.length > 1 && numbers.every((number, i) => number === (numbers[0] ?? 0) + i);
  return rows.map((row) => {
    const [start = "", ...others] = row.cells;
    const rest = isCount ? start.replace(/^\d+\s*([-–:]\s+)?/, "") : start;
    const isBare = `${rest} `.replace(MARKER, "").trim() === "" && (start !== "" || isCount);
    return { ...row, cells: isBare && !isLone(row.cells) ? others : [rest, ...others] };
  });
}

function withoutEmptyColumns(rows: readonly Row[]): Row[] {
  const used = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, i) => (cell ? i : []))));
  return rows
    .map(({ number, cells }) => {
      const end = cells.findLastIndex(Boolean);
      return { number, cells: cells.filter((_, column) => column <= end && used.has(column)) };
    })
    .filter(({ cells }) => cells.length > 0);
}
