/** Splits a list into rows and columns, by one separator. */
import { cleanText } from "../../hangman/rules/phrase.ts";
import { tidy } from "../../tables/cell-text.ts";
import { csvRows } from "../../tables/csv.ts";
import { unguard } from "../../tables/guard.ts";
import type { Row } from "../../tables/sheet.ts";
import { type GridRow, isLong, isTitleLike, isUsualHeadings, MARKER, most } from "./rows.ts";
import { MOST_CELLS, MOST_ROWS, tooManyEntries } from "./set.ts";
import type { ListSheet } from "./source.ts";

const SPACED_DASH = /\s(?:[-–—]{1,3}|[-=]{1,2}>|[=→↔]|\.{4,80})\s/;

/** The separators, the surest first. Each has the patterns that show it, the clearest first. */
const SEPARATORS = new Map([
  ["tab", [/\t/]],
  ["dash", [SPACED_DASH, /[-=]{1,2}>|[=→—]| [-–]|[-–] /]],
  ["bar", [/\|/]],
  ["semicolon", [/;/]],
  ["colon", [/:\s|：/, /(?<!\d):(?!\/)/]],
  ["comma", [/,/]],
  ["spaces", [/ {2,}/]],
  ["brackets", [/ \((?=[^()]*\)$)/]],
  ["hyphen", [SPACED_DASH, /[-–]/]],
  ["number", [/ (?<=^\d* )/]],
  ["cards", [/;[^,;]+,[^;]+;/]],
  ["line", []],
  ["none", []],
]);
const NEVER_IN_A_PHRASE = ["tab", "dash", "bar"];
const PROPOSED = [...NEVER_IN_A_PHRASE, "semicolon", "colon", "comma"];
/** A spreadsheet's separators. They split a line many times, but not inside quotation marks. */
const CSV_MARKS = new Map(Object.entries({ tab: "\t", bar: "|", semicolon: ";", comma: "," }));
const ALIASES = new Map(Object.entries({ "\\t": "tab", pipe: "bar", "-": "hyphen", space: " " }));
const QUOTED_CELL = /(?<=[\t,;] ?)"[^"]*(?:""[^"]*)*"|^"[^"]*(?:""[^"]*)*"(?=[\t,;])/gm;
const ENTITIES = new Map(Object.entries({ nbsp: " ", amp: "&", lt: "<", gt: ">", quot: '"' }));

const isQuoted = (line: string) => /^"[^"]*"$/.test(line.replace(/(?<=.)""(?=.)/g, ""));

/** The names that `gridOf` takes. Any other text splits where it stands. */
export const SEPARATOR_NAMES: readonly string[] = [...SEPARATORS.keys()];

/** The name of a separator as someone gave it, such as `comma` for `,`. */
export function separatorNamed(typed: string): string {
  const isNamed = (name: string) => name === typed.toLowerCase() || CSV_MARKS.get(name) === typed;
  return SEPARATOR_NAMES.find(isNamed) ?? ALIASES.get(typed.toLowerCase()) ?? (typed || "none");
}

/** The separator that a list's first lines point to, and then those that may be meant. */
export function proposeSeparators({ name, text, declared, isTable }: ListSheet): string[] {
  if (isTable) return ["tab"];
  const sample = text.slice(0, 20_000).replace(QUOTED_CELL, "cell").split("\n");
  const bare = sample.map((line) => line.replace(MARKER, "").trim());
  const lines = bare.filter((line) => /\p{L}/u.test(line) && !/^#+ |:$/.test(line));
  const stated = separatorNamed(declared.separator ?? "");
  if (stated === " " || lines.some(has(stated))) return [stated];
  for (const [own, mark] of CSV_MARKS)
    if (lines[0]?.includes(mark) && isUsualHeadings(lines[0].split(mark))) return [own];

  const fitting = SEPARATOR_NAMES.filter((own) => most(lines, has(own)));
  const ofCsv = fitting.find((own) => CSV_MARKS.has(own) && /\.csv$/i.test(name));
  const best = ofCsv ?? fitting.find((own) => PROPOSED.includes(own));
  // A comma with a space after it may be part of a phrase.
  if (best === "comma" && !/,\S/.test(text)) {
    if (!ofCsv && lines.some((line) => /[?!]$/.test(line))) return ["none", "comma"];
    fitting.push("none");
  }
  if (best) return [best, ...fitting.filter((own) => !/hyphen|number/.test(own))];

  const untitled = lines.filter((line) => !isTitleLike(line));
  const found = [...PROPOSED, "spaces", "brackets"].filter((own) => untitled.some(has(own)));
  const longBelowShort = lines.filter((line, i) => isLong(line) && !isLong(lines[i - 1] ?? line));
  const sure = found.find((own) => NEVER_IN_A_PHRASE.includes(own));
  if (!sure && longBelowShort.length * 3 > lines.length) found.push("line");
  return [sure ?? "none", ...fitting, ...found, "none"];
}

/** The rows of a sheet that are not empty. Throws an `InputError` past the limit. */
export function gridOf({ name, text, declared }: ListSheet, separator: string): GridRow[] {
  const rows = split(text, separator, name);
  const size = rows.reduce((sum, { cells }) => sum + cells.length, 0);
  if (rows.length > MOST_ROWS || size > MOST_CELLS) throw tooManyEntries(name);
  const clean = (cell: string) => cleanText(tidy(declared.html === "true" ? unhtml(cell) : cell));
  return rows.flatMap(({ number, cells: own }) => {
    const isStray = own.length === 1 && separator !== "none";
    const cells = (isStray ? cut(own.join(), [/\t|\|/, SPACED_DASH]) : own).map(clean).map(unguard);
    const isSplit = !isStray && cells.filter(Boolean).length > 1;
    const width = cells.findLastIndex(Boolean) + 1;
    return width > 0 ? { number, cells: cells.slice(0, width), isSplit } : [];
  });
}

/** The test of whether a line has a separator. */
function has(separator: string): (line: string) => boolean {
  const isBound = (line: string) => CSV_MARKS.has(separator) && isQuoted(line);
  return (line) => !isBound(line) && !!SEPARATORS.get(separator)?.some((sign) => sign.test(line));
}

/** The rows of a text, before their cells are cleaned. */
function split(text: string, separator: string, name: string): Row[] {
  if (separator === "cards") return split(text.replaceAll(";", "\n"), "comma", name);
  const mark = CSV_MARKS.get(separator);
  if (mark) return joinClues(csvRows(text, mark, name), mark);
  const patterns = SEPARATORS.get(separator);
  const rows = text.split("\n").flatMap((written, i) => {
    // A spreadsheet may have padded the line with empty cells, and put it in quotation marks.
    const padless = written.replace(/(?<![,;\t])[,;\t]+$/, "").trim();
    const line = isQuoted(padless) ? padless.slice(1, -1).replaceAll('""', '"') : padless;
    const cells = patterns ? cut(line, patterns) : line.split(separator, MOST_CELLS);
    if (separator === "brackets" && cells[1]) cells[1] = cells[1].slice(0, -1);
    return line ? { number: i + 1, cells } : [];
  });
  return separator === "line" ? pairLines(rows) : rows;
}

/** Cuts a line in two, after its number or bullet, at the first of some patterns that it has. */
function cut(line: string, patterns: readonly RegExp[]): string[] {
  const start = (MARKER.exec(line)?.[0].length ?? 0) + 1;
  const found = patterns.map((pattern) => pattern.exec(line.slice(start))).find(Boolean);
  if (!found) return [line];
  return [line.slice(0, start + found.index), line.slice(start + found.index + found[0].length)];
}

/** In a list of two columns, spare tabs only line it up, and a later `, ` is the clue's own. */
function joinClues(rows: Row[], mark: string): Row[] {
  const rests = rows.map(({ cells }) => cells.slice(1).filter((cell) => cell.trim()));
  const hasThird = rests.some((rest) => rest.slice(1).some((cell) => !cell.startsWith(" ")));
  const wide = rests.filter((rest) => rest.length > 1 && rest[0]?.startsWith(" "));
  if (hasThird || wide.length >= rests.filter((rest) => rest.length === 1).length) return rows;
  const joined = (row: Row, i: number) => [row.cells[0] ?? "", rests[i]?.join(mark) ?? ""];
  return rows.map((row, i) => (rests[i]?.[0] ? { ...row, cells: joined(row, i) } : row));
}

/** Takes the lines of each paragraph in twos, from the end, since an odd one is often a title. */
function pairLines(lines: Row[]): Row[] {
  const isSpacedOut = lines.every((line, i) => lines[i + 1]?.number !== line.number + 1);
  const rows: Row[] = [];
  for (let clue = lines.pop(); clue; clue = lines.pop()) {
    const entry = isSpacedOut || lines.at(-1)?.number === clue.number - 1 ? lines.pop() : undefined;
    rows.push(entry ? { ...entry, cells: [...entry.cells, ...clue.cells] } : clue);
  }
  return rows.reverse();
}

/** A field of Anki's without its HTML and sounds. */
function unhtml(html: string): string {
  return html
    .replace(/<(br|\/?(div|p|li))\b[^<>]*>/gi, " ")
    .replace(/<[^<>]*>|\[sound:[^[\]]*\]/g, "")
    .replace(/&#(\d{1,6}|x[\da-f]{1,5});/gi, (_, code) => String.fromCodePoint(Number(`0${code}`)))
    .replace(/&(\w+);/g, (entity, name) => ENTITIES.get(name) ?? entity);
}
