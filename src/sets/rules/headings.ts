/** The words that head a list's columns. */
import { languageIn } from "./language.ts";

const ENTRY =
  "word keyword term phrase entry answer expression vocab vocabulary spelling front name item palabra término mot wort wörter begriff parola palavra woord słowo kelime λέξη слово";
/** The likeliest clue first. */
const CLUE =
  "hint clue pista indice hinweis indizio dica ipucu подсказка definition definición définition meaning significado significato bedeutung translation traducción traduction übersetzung перевод description question back";
const OTHER = "category topic example sentence note tag reading no id";

/** What a column holds, going by its heading. */
export type ColumnRole = "language" | "entry" | "clue" | "other";

/** The role that a usual heading, such as `Key word` or `Español`, gives its column. */
export function roleOf(heading: string): ColumnRole | undefined {
  if (heading.split(" ").length > 3) return undefined;
  if (languageIn(heading)) return "language";
  if (placeIn(CLUE, heading) >= 0) return "clue";
  if (placeIn(OTHER, heading) >= 0) return "other";
  return placeIn(ENTRY, heading) >= 0 ? "entry" : undefined;
}

/** The column whose heading promises the best clue, or -1. */
export function clueColumnOf(headings: readonly string[]): number {
  const places = headings.map((own) => (roleOf(own) === "clue" ? placeIn(CLUE, own) : Infinity));
  return places.findIndex((place) => place < Infinity && place === Math.min(...places));
}

/** Whether a row names the columns below it: by usual words, or by letters or capitals they lack. */
export function isHeadings(
  cells: readonly string[],
  below: readonly (readonly string[])[],
): boolean {
  const named = cells.filter(Boolean);
  const roles = named.map(roleOf).filter(Boolean);
  // A list of languages has a language in its next row too.
  if (roles.includes("language") && below[0]?.some((cell) => roleOf(cell) === "language"))
    return false;
  if (roles.length > 1 || named.some((cell) => /^(clue|hint|definition)s?$/i.test(cell)))
    return true;
  const headsNumbers = (cell: string, column: number) =>
    /\p{L}/u.test(cell) &&
    below.length > 2 &&
    below.every((row) => /^\p{N}\P{L}*$/u.test(row[column] ?? ""));
  if (cells.some(headsNumbers)) return true;
  if (!named.every((cell) => /^(\p{Lu}|#)\S*( \S+)?$/u.test(cell))) return false;
  const lacksCapitals = (_: string, column: number) =>
    below.length > 1 &&
    below.filter((row) => /^[\p{Ll}\d]/u.test(row[column] ?? "")).length > 0.6 * below.length;
  const isPlural = named.length > 2 && below.length > 0 && named.every((cell) => /s$/i.test(cell));
  return roles.length > 0 || isPlural || cells.some((cell, i) => cell && lacksCapitals(cell, i));
}

function placeIn(known: string, heading: string): number {
  const words: string[] = heading.toLowerCase().match(/\p{L}+/gu) ?? [];
  return known.split(" ").findIndex((word) => words.includes(word) || words.includes(`${word}s`));
}
