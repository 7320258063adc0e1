/** Splits typed or pasted text into rows of cells, as people really write lists. */
import { InputError } from "../../core/errors.ts";
import { grouped } from "../../core/text/phrases.ts";
import { cleanText } from "../../hangman/rules/phrase.ts";
import { tidy } from "../../tables/cell-text.ts";
import { csvSheet } from "../../tables/csv.ts";
import { unguard } from "../../tables/guard.ts";
import type { Row } from "../../tables/sheet.ts";
import { roleOf } from "./headings.ts";
import { SET_LIMITS } from "./set.ts";

/** The most rows of a file. It leaves room for titles, headings and repeats. */
export const MOST_ROWS: number = 2 * SET_LIMITS.entries;
const MOST_CELLS = 10 * MOST_ROWS;

/** `1.`, `2)`, `(3)`, `a)`, a bullet or a tick box, at the start of an item of a list. */
export const MARKER: RegExp =
  /^(?:\(?\d{1,5}[.)](?!\d)|\(?[a-z]\)(?= )|[•◦▪‣·●○■□☐✓➢\uf0b7]|[-–—*+](?= ))\s*/iu;

/** The fence around a list that was copied from a chat or a README, and its bold type. */
const MARKDOWN = /^```\w*$|\*\*(\p{L}[^*\n]{0,200})\*\*/gmu;

// What people put between an entry and its clue, the surest first. `yo-yo` must not split.
const DASH = / [-–—]{1,3} | ?\| ?/;
const LOOSE_DASH = /(?<=\S)(?: ?[=—] ?| [-–]|[-–] )/;
const COLON = /: |：/;

/** The rows of a text that are not empty. Throws an `InputError` past the limit. */
export function rowsOfText(text: string, source: string): Row[] {
  const isTable = /\.[ct]sv$/i.test(source);
  const rows: Row[] = [];
  let room = MOST_CELLS;
  csvSheet(text.replace(MARKDOWN, "$1"), source, (top) => scoreSeparator(top, isTable)).scan(
    ({ number, cells }) => {
      const used = cells.slice(0, cells.findLastIndex(Boolean) + 1);
      room -= used.length;
      if (room < 0) return true;
      const cleaned = used.map((cell) => unguard(cleanText(tidy(cell))));
      return rows.push({ number, cells: cleaned }) > MOST_ROWS;
    },
  );
  if (room < 0 || rows.length > MOST_ROWS) throw tooManyEntries(source);
  return rows;
}

/** The error for a set past its limit. */
export function tooManyEntries(source: string): InputError {
  const limit = grouped(SET_LIMITS.entries);
  return new InputError(
    `${source}: the limit for a word set is ${limit} entries, and this has more.`,
  );
}

/** Splits the rows that hold an entry and its clue in one cell, as in `otter - swims well`. */
export function splitAtDashes(rows: readonly Row[]): Row[] {
  const lone = rows.flatMap(({ cells }) => (isLone(cells) ? cells.slice(0, 1) : []));
  // A colon is also found in titles, so it counts only where most lines have one.
  const hasColons = lone.filter((text) => COLON.test(text)).length * 2 > rows.length;
  return rows.map((row) => {
    const [text = ""] = row.cells;
    if (!isLone(row.cells)) return row;
    const start = MARKER.exec(text)?.[0].length ?? 0;
    const rest = text.slice(start);
    const dash = DASH.exec(rest) ?? LOOSE_DASH.exec(rest);
    const colon = hasColons && COLON.exec(rest.slice(0, dash?.index));
    const mark = colon || dash;
    if (!mark || mark.index === 0) return row;
    const end = start + mark.index;
    return { ...row, cells: [text.slice(0, end), text.slice(end + mark[0].length)] };
  });
}

/** Whether a row has text in its first cell alone. */
export function isLone(cells: readonly string[]): boolean {
  return cells.every((cell, column) => column === 0 || cell === "");
}

/** A comma or semicolon separates cells only where it cannot be the punctuation of a phrase. */
function scoreSeparator(top: readonly Row[], isTable: boolean): number[] {
  const split = top.filter(({ cells }) => cells.length > 1);
  const withTabs = top.filter(({ cells }) => cells.some((cell) => /\S\t+\S/.test(cell)));
  if (withTabs.length * 2 >= split.length) return [0];
  const isHeaded = split.some(({ cells }) => cells.filter((cell) => roleOf(cell)).length > 1);
  const plain = split.filter(({ cells: [first = "", second = ""] }) => {
    const text = first.trim().replace(MARKER, "");
    const isProse = split.length < top.length && text.includes(" ") && second.startsWith(" ");
    return isTable || !(isProse || [DASH, LOOSE_DASH, COLON].some((mark) => mark.test(text)));
  });
  const hasDashes = top.some(({ cells }) => cells.length === 1 && DASH.test(cells[0] ?? ""));
  const isEnough =
    isTable || (hasDashes ? plain.length === top.length : plain.length * 2 > top.length);
  return isHeaded || isEnough ? [1 + Number(isHeaded), plain.length] : [0];
}
