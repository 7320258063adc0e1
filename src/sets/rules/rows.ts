/** Tells a list's headings, titles and notes from its entries. */
import type { Row } from "../../tables/sheet.ts";
import { languageIn } from "./language.ts";

/** A row of a list, and whether the list's own separator split it. Its last cell is not empty. */
export type GridRow = Row & { readonly isSplit: boolean };

/** `1.`, `2)`, `(3)`, `a)`, a bullet or a tick box, at the start of an item of a list. */
export const MARKER: RegExp =
  /^\s*(?:\(?\d{1,5}[.)](?!\d)|\(?[a-z]\)(?=\s)|[•◦▪‣·●○■□☐✓➢\uf0b7]|[-–—*+>](?=\s|$)(?: \[[ x]\])?)\s*/iu;
const TITLE =
  /^(#+|\/\/) |:$|\b(week|unit|lesson|chapter|list|term|year|grade|semana|unidad|lección|semaine|leçon|woche|lektion) ?\d|\b(spelling|vocab(ulary)?|word|sight|hangman) (list|words|test)\b|\S (spellings|vocab(ulary)?)$/i;
const USUAL_HEADINGS = {
  clue: "hint hints clue clues definitions meanings questions translations pista indice hinweis indizio dica ipucu подсказка definition definición définition meaning significado significato bedeutung translation traducción traduction übersetzung перевод description capital question back",
  extra: "category topic example examples sentence note notes tag tags reading",
  entry:
    "word words keyword keywords term terms phrase phrases entry entries answer answers expression vocab vocabulary spelling front name item country palabra término mot wort wörter begriff parola palavra woord słowo kelime λέξη слово",
};

const textOf = (row: GridRow) => row.cells.find(Boolean) ?? "";
const startsSmall = (text: string) => /^\p{Ll}/u.test(text);

/** Whether more than half of some things pass a test. */
export function most<Thing>(things: readonly Thing[], passes: (thing: Thing) => boolean): boolean {
  return things.filter(passes).length * 2 > things.length;
}

/** Whether a text has more than three words. */
export function isLong(text: string): boolean {
  return text.split(" ", 4).length > 3;
}

/** Whether a line is worded as a title, such as `Week 3`, `# Pets` or `Verbs:`. */
export function isTitleLike(line: string): boolean {
  return TITLE.test(line);
}

/** What a usual heading, such as `Key word` or `Español`, says that its column holds. */
export function roleOf(heading: string = ""): string | undefined {
  if (isLong(heading) || heading.length > 60) return undefined;
  const words = heading.toLowerCase().split(/\P{L}+/u);
  const isUsed = (usual: string) => words.includes(usual);
  const [role] =
    Object.entries(USUAL_HEADINGS).find(([, own]) => own.split(" ").some(isUsed)) ?? [];
  return role !== "clue" && languageIn(heading) ? "language" : role;
}

/** Whether two cells are usual headings, or one is a word that is hardly anything else. */
export function isUsualHeadings(cells: readonly string[]): boolean {
  const isSure = cells.some((cell) => /^(word|clue|hint|definition)s?$/i.test(cell));
  return isSure || cells.slice(0, 50).filter(roleOf).length > 1;
}

/** Whether these are the headings that `setToCsv` writes. Such a file is taken cell for cell. */
export function isExport([entry = "", ...others]: readonly string[]): boolean {
  return others.join() === "clue" && (entry === "entry" || roleOf(entry) === "language");
}

/** Whether a row has usual headings, three plurals, or short names that stand out. */
export function isHeadings(row: GridRow, below: readonly GridRow[]): boolean {
  const names = row.cells.filter(Boolean);
  if (isUsualHeadings(names)) return true;
  if (names.length < 2 || names.some(isLong) || below.length === 0) return false;
  if (names.length > 2 && names.every((name) => name.endsWith("s"))) return true;
  const isLikely = names.length > 2 || names.some(roleOf);
  return isLikely && !names.some(startsSmall) && standsOut(row, below);
}

/** The rows that are titles or notes, and so are not played. */
export function asidesAmong(rows: readonly GridRow[]): Set<GridRow> {
  const isNumbered = (row: GridRow) => MARKER.test(textOf(row));
  const hasNumbers = most(rows, isNumbered);
  const rowOfEachCell = rows.flatMap((row) => row.cells.map(() => row));
  const hasClues = most(rowOfEachCell, ({ cells }) => cells.length > 1);
  const followsOn = (i: number) => rows[i - 1]?.number === (rows[i]?.number ?? 0) - 1;
  const asides = new Set<GridRow>();
  const isAside = (row: GridRow, i: number) => {
    if (hasNumbers) return !isNumbered(row);
    if (!row.isSplit && isTitleLike(row.cells.join(" "))) return true;
    if (row.cells.length > 1 || startsSmall(textOf(row))) return false;
    if (hasClues) return !followsOn(i) || asides.has(rows[i - 1] ?? row);
    return i === 0 && !followsOn(1) && followsOn(2);
  };
  for (const [i, row] of rows.entries()) if (isAside(row, i)) asides.add(row);
  return asides;
}

/** Gives the reason, if there is one, that one of the played rows may be no entry. */
export function doubterOf(played: GridRow[], clue: number | "none"): (row: GridRow) => string {
  const lacksClue = ({ isSplit, cells }: GridRow) => !isSplit || (clue !== "none" && !cells[clue]);
  const hasClues = !most(played, lacksClue);
  const hasLongEntries = most(played, (row) => isLong(textOf(row)));
  return (row) => {
    if (hasClues && !row.isSplit && row.cells.filter(Boolean)[1]) return "it has another separator";
    if (hasClues && lacksClue(row)) return clue === "none" ? "it stands alone" : "it has no clue";
    if (!hasClues && !hasLongEntries && isLong(textOf(row))) return "it is longer than most";
    if (row !== played[0]) return "";
    const isWorded = isTitleLike(textOf(row)) || row.cells.slice(0, 50).some(roleOf);
    return isWorded || standsOut(row, played) ? "it may be a title or headings" : "";
  };
}

/** Whether a row has, in some column, a capital or a word where most rows have none. */
function standsOut({ cells }: GridRow, rows: readonly GridRow[]): boolean {
  const standsOutIn = (column: number, start: RegExp) => {
    const others = rows.flatMap((row) => row.cells[column] || []);
    return start.test(cells[column] ?? "") && most(others, (other) => !start.test(other));
  };
  return cells.slice(0, 50).some((_, i) => standsOutIn(i, /^\p{Lu}/u) || standsOutIn(i, /^\p{L}/u));
}
