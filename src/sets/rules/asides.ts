/** Finds the lines around and between a list's entries: titles, instructions and footers. */
import { type GridRow, MARKER } from "./grid.ts";

/** How a row stands to the list. An `odd` one is played, and pointed out. */
export type Standing = "entry" | "odd" | "aside";

const TITLE =
  /\b(week|unit|lesson|chapter|list|term|year|grade|semana|unidad|lección|semaine|leçon|woche|lektion) ?\d|\b(spelling|vocab(ulary)?|word|sight|hangman) (list|words|test)\b|\S (spellings|vocab(ulary)?)$/i;

const isMarked = (text: string) => MARKER.test(text);
const hasCapital = (text: string) => /^\P{L}*\p{Lu}/u.test(text);
const isSentence = (text: string) => /[.!?]$/.test(text);
const startOf = ({ cells }: GridRow) => cells.find(Boolean) ?? "";

/** Whether a line is worded as the title of a list, and hardly as a phrase to guess. */
export function soundsLikeTitle(line: string): boolean {
  return TITLE.test(line);
}

/** Compares each row with most rows. One difference makes it odd, and two set it aside. */
export function standingsOf(rows: readonly GridRow[], isExact: boolean): Standing[] {
  const split = rows.filter(({ isSplit }) => isSplit);
  const hasColumns = split.flatMap(({ cells }) => cells).length >= rows.length - split.length;
  const usual = (hasColumns ? split : rows).map(startOf);
  const most = (has: (text: string) => boolean) => usual.filter(has).length * 2 > usual.length;
  const [marked, capitals, sentences] = [isMarked, hasCapital, isSentence].map(most);
  const gaps = rows.map(({ number }, i) => number > (rows[i - 1]?.number ?? number) + 1);
  const isSpacedOut = gaps.filter(Boolean).length * 2 > rows.length;
  // A line or two before the first blank one stand apart as well.
  const opening = gaps.slice(0, rows.length > 5 ? 3 : 2).indexOf(true);
  const [first, last] = [split[0]?.number ?? 0, split.at(-1)?.number ?? 0];

  return rows.map((row, i) => {
    const text = startOf(row);
    if (isExact || rows.length === 1) return "entry";
    if (/^(#+|\/\/) /.test(text) || (marked && !isMarked(text))) return "aside";
    const isApart = !isSpacedOut && (gaps[i] || i < opening);
    if (row.isSplit) return i === 0 && (isApart || soundsLikeTitle(text)) ? "odd" : "entry";
    if (marked) return "entry";
    const isLone = row.cells.filter(Boolean).length === 1;
    if (isLone && (text.endsWith(":") || soundsLikeTitle(text))) return "aside";
    if (hasColumns && isMarked(text)) return "aside";
    const words = text.split(" ").length;
    const isOutside = hasColumns && (row.number < first || row.number > last);
    const isLoud = isLone && hasCapital(text) && !capitals;
    const differences = [
      hasColumns,
      isLoud,
      hasCapital(text) && (isApart || (isOutside && isLone && words > 1)),
      isLone && ((isSentence(text) && !sentences) || (isLoud && words > 2)),
      // A title needs to differ in only one way, but a capital alone may be a name's.
      i === 0 && hasCapital(text) && (hasColumns || isApart),
    ].filter(Boolean).length;
    if (differences > 1) return "aside";
    return hasColumns || (isLoud && (i === 0 || words > 1)) ? "odd" : "entry";
  });
}
