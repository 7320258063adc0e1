/** Splits a list into rows and columns, by one separator. */
import { cleanText } from "../../hangman/rules/phrase.ts";
import { tidy } from "../../tables/cell-text.ts";
import { csvRows } from "../../tables/csv.ts";
import { unguard } from "../../tables/guard.ts";
import type { Row } from "../../tables/sheet.ts";
import { type ListSheet, MOST_ROWS, textOfHtml, tooManyEntries } from "./source.ts";

/** A row of a list. Its last cell is never empty. */
export interface GridRow extends Row {
  /** Whether the list's own separator gave it two cells or more. */
  readonly isSplit: boolean;
}

/** `1.`, `2)`, `(3)`, `a)`, a bullet or a tick box, at the start of an item of a list. */
export const MARKER: RegExp =
  /^\s*(?:\(?\d{1,5}[.)](?!\d)|\(?[a-z]\)(?=\s)|[•◦▪‣·●○■□☐✓➢\uf0b7]|[-–—*+>](?=\s|$)(?: \[[ x]\])?)\s*/iu;

const SPACED_DASH = /\s(?:[-–—]{1,3}|[-=]{1,2}>|[=→↔]|(?<=\s)\.{4,80})\s/;
/** A hyphen needs a space on one side, or `yo-yo` would split. */
const LOOSE_DASH = /(?<=\S)(?: ?(?:[-=]{1,2}>|[=→—]) ?| [-–](?=\S)|[-–] )/;

/**
 * The separators by name, the surest first. One is proposed if more than its `share` of the lines
 * have it. Those with `patterns` are not a spreadsheet's, so quotation marks do not bind them.
 */
const SEPARATORS: readonly { name: string; text: string; share: number; patterns?: RegExp[] }[] = [
  { name: "tab", text: "\t", share: 0.3 },
  { name: "dash", text: "-", share: 0.3, patterns: [SPACED_DASH, LOOSE_DASH] },
  { name: "bar", text: "|", share: 0.3 },
  { name: "semicolon", text: ";", share: 0.5 },
  { name: "colon", text: ":", share: 0.5, patterns: [/:\s|：/, /(?<!\d):(?!\/)/] },
  { name: "spaces", text: "  ", share: 0.5, patterns: [/ {2,}/] },
  { name: "brackets", text: "(", share: 0.5, patterns: [/ \((?=[^()]*\)$)/] },
  { name: "comma", text: ",", share: 0.5 },
];

/** The names that `gridOf` takes. Any other text splits where it stands. */
export const SEPARATOR_NAMES: readonly string[] = [
  ...SEPARATORS.map(({ name }) => name),
  "line",
  "none",
];

/** Markdown's fences and rules, bold and italic type, and the bars around a table's row. */
const MARKDOWN = /^```\w*$|^[-=_+|: ]{3,}$|(\*\*?|`)(\p{L}[^*`\n]{0,200})\1|^\|(.*)\| *$/gmu;
/** The gap before `6.` in `1. bright    6. frighten`. */
const SIDE_BY_SIDE = /(?<! )(?: {2,}|\t)(?=\d{1,3}[.)]\s)(?<=^ *\d{1,3}[.)]\s.{1,200})/gm;
/** Three short items or more, with commas between them. */
const RUN_OF_WORDS = /^(?!.*(?:[\t|;:=]| [-–—] ))(?:[^,]{1,20},){2,}[^,]{0,20}$/;
const SAMPLE_LINES = 200;

/** The name of a separator as someone gave it, such as `tab` for `\t`. */
export function separatorNamed(typed: string): string {
  const aliases = new Map(Object.entries({ "\\t": "tab", pipe: "bar", space: " ", "": "none" }));
  const given = aliases.get(typed.toLowerCase()) ?? typed;
  const known = SEPARATORS.find(({ text }) => text === given || text === given.trim())?.name;
  return known ?? SEPARATOR_NAMES.find((name) => name === given.toLowerCase()) ?? given;
}

/** The surest separator that fits most lines. */
export function proposeSeparator({ content, declared, name }: ListSheet): string {
  if (typeof content !== "string") return "none";
  const stated = declared?.separator && separatorNamed(declared.separator);
  // A spreadsheet that saves the file again changes the separator, and keeps the line that names it.
  if (stated && split(content, stated, name).some(({ cells }) => cells.length > 1)) return stated;
  const lines = plain(content)
    .replace(
      /(?<=^|[\t,;])"[^"]*(?:""[^"]*)*"(?=[\t,;])|(?<=[\t,;] ?)"[^"]*(?:""[^"]*)*"/gm,
      "cell",
    )
    .split("\n")
    .filter((line) => /\p{L}/u.test(line) && !/^#+ |:\s*$/.test(line))
    .slice(0, SAMPLE_LINES)
    .map((line) => line.replace(MARKER, "").trim());
  const fits = SEPARATORS.map(({ name, text, share, patterns }) => {
    const has = (line: string) =>
      patterns?.some((own) => own.test(line)) ?? line.replace(/^".*"$/, "").includes(text);
    const split = lines.some((line) => has(unpadded(line))) ? lines.filter(has) : [];
    // A comma with a space after it is more often part of a phrase.
    const isProse = text === "," && !split.some((line) => /,\S/.test(line));
    // The lines above and below a list do not count against it, unless they are most of the text.
    const span = lines.findLastIndex(has) - lines.findIndex(has) + 1;
    const among = split.length > 2 ? Math.max(span, 0.7 * lines.length) : lines.length;
    return { name, count: split.length, isEnough: split.length > (isProse ? 0.7 : share) * among };
  });
  const most = Math.max(...fits.map(({ count }) => count));
  const fitting = fits.filter(({ count, isEnough }) => isEnough && count >= 0.75 * most);
  const ofFile = /\.csv$/i.test(name) && fitting.find(({ name }) => /tab|semi|comma/.test(name));
  const found = ofFile || fitting[0];
  const items = lines.flatMap((line) => (RUN_OF_WORDS.test(line) ? line.split(",") : []));
  const isRuns = items.length > Math.max(4, lines.length / 2, 2 * (found?.count ?? 0));
  if (isRuns) return "comma";
  if (found) return found.name;
  const defined = split(plain(content), "line", name)
    .slice(0, SAMPLE_LINES / 2)
    .filter(
      ({ cells: [term = "", meaning = ""] }) => !/ .* /.test(term) && /( \S+){3}/.test(meaning),
    );
  if (defined.length > 2 && defined.length > 0.35 * lines.length) return "line";
  return fits.slice(0, 3).find(({ count }) => count > 0)?.name ?? "none";
}

/** The rows of a sheet that are not empty. Throws an `InputError` past the limit. */
export function gridOf({ content, declared, name }: ListSheet, separator: string): GridRow[] {
  const isText = typeof content === "string";
  const rows = isText ? split(plain(content), separator, name) : content;
  const size = rows.reduce((sum, { cells }) => sum + cells.filter(Boolean).length, 0);
  if (rows.length > MOST_ROWS || size > 10 * MOST_ROWS) throw tooManyEntries(name);
  const clean = (cell: string) =>
    unguard(cleanText(tidy(declared?.html === "true" ? textOfHtml(cell) : cell)));
  return rows.flatMap(({ number, cells: raw }) => {
    const isSplit = raw.filter((cell) => cell.trim()).length > 1;
    // A list may change its separator, but only to one that is never part of a phrase.
    const isStray = isText && raw.length === 1 && separator !== "none";
    const cells = (isStray ? cut(raw.join(), [/\t|\|/, SPACED_DASH], true) : raw).map(clean);
    const end = cells.findLastIndex(Boolean) + 1;
    return end > 0 ? { number, cells: cells.slice(0, end), isSplit } : [];
  });
}

function split(text: string, name: string, source: string): readonly Row[] {
  const known = SEPARATORS.find((separator) => separator.name === name);
  if (known && !known.patterns) {
    const rows = csvRows(text, known.text, source);
    const filled = rows.map(({ cells }) => cells.filter((cell) => cell.trim()));
    const widths = rows.map(({ cells }) => cells.length);
    if (/comma|semi/.test(name) && isPairs(widths.filter((_, i) => filled[i]?.[1])))
      return rows.map(({ number, cells: [first = "", ...rest] }) => ({
        number,
        cells:
          rest.length > 0
            ? [first, rest.slice(0, rest.findLastIndex(Boolean) + 1).join(known.text)]
            : [first],
      }));
    // A spreadsheet pads its rows to one width. A person types tabs until two columns line up.
    const isAligned = new Set(widths).size > 1 && filled.every(({ length }) => length <= 2);
    return isAligned ? rows.map(({ number }, i) => ({ number, cells: filled[i] ?? [] })) : rows;
  }
  const lines = text.split("\n").flatMap((line, i) => {
    const whole = unpadded(line).trim();
    const inside = /^"([^"]*(?:""[^"]*)*)"$/.exec(whole)?.[1]?.replaceAll('""', '"');
    return whole ? { number: i + 1, line: inside ?? whole } : [];
  });
  if (name === "line") return pairLines(lines);
  const literal = new RegExp(name.replace(/[^\w\s]/g, "\\$&"));
  const own = name === "none" ? [] : (known?.patterns ?? [literal]);
  const isTight = name === "dash" && !lines.some(({ line }) => cut(line, own, true).length > 1);
  const patterns = isTight ? [/[-–]/] : own;
  const isOnce = isPairs(lines.map(({ line }) => cut(line, patterns, false).length));
  return lines.map(({ number, line }) => {
    const [first = "", ...rest] = cut(line, patterns, isOnce);
    return {
      number,
      cells: [first, ...(name === "brackets" ? rest.map((cell) => cell.slice(0, -1)) : rest)],
    };
  });
}

/** Takes lines in twos, paragraph by paragraph. An odd line is the first, as a title would be. */
function pairLines(lines: readonly { number: number; line: string }[]): Row[] {
  const isJoined = (i: number) => lines[i]?.number === (lines[i - 1]?.number ?? -1) + 1;
  const isSpacedOut = !lines.some((_, i) => isJoined(i));
  const rows: Row[] = [];
  for (let i = lines.length - 1; i >= 0; i--) {
    const pair =
      i > 0 && (isSpacedOut || isJoined(i)) ? lines.slice(--i, i + 2) : lines.slice(i, i + 1);
    rows.push({ number: pair[0]?.number ?? 0, cells: pair.map(({ line }) => line) });
  }
  return rows.reverse();
}

/** Whether a list has two columns, so that a further separator on a line belongs to its clue. */
function isPairs(widths: readonly number[]): boolean {
  const split = widths.filter((width) => width > 1);
  return split[0] === 2 || split.filter((width) => width === 2).length * 2 >= split.length;
}

/** Splits a line, after its number or bullet, at the first of some patterns that it has. */
function cut(line: string, patterns: readonly RegExp[], isOnce: boolean): string[] {
  const marker = MARKER.exec(line)?.[0] ?? "";
  const rest = line.slice(marker.length);
  const pattern = patterns.find((own) => rest.search(own) > 0);
  const mark = pattern?.exec(rest);
  if (!pattern || !mark) return [line];
  const after = rest.slice(mark.index + mark[0].length);
  return [marker + rest.slice(0, mark.index), ...(isOnce ? [after] : after.split(pattern))];
}

function plain(text: string): string {
  const unmarked = (own: string): string =>
    own.replace(MARKDOWN, (_, __, type = "", row = "") => type || unmarked(row));
  // Quizlet can export a list as one line, with a semicolon after each card.
  const cards = text.trim().includes("\n") ? [] : text.trim().split(";").filter(Boolean);
  const isCards = cards.length > 2 && cards.every((card) => /[,\t]| - /.test(card));
  return unmarked(isCards ? cards.join("\n") : text).replace(SIDE_BY_SIDE, "\n");
}

/** Without the empty cells that a spreadsheet adds to a short row. */
function unpadded(line: string): string {
  return line.replace(/(?<![,;\t])[,;\t]+$/, "");
}
