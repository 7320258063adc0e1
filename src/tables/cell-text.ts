/** The text of names and questions, as every format keeps it. */
import { grouped, quoted, series } from "../core/text/phrases.ts";

// biome-ignore lint/suspicious/noControlCharactersInRegex: it is what it looks for
const COLOUR_CODES = /\x1b\[[\d;]*m/g;
/** A single space is passed over, since replacing each one makes long text slow. */
const SPACING = /[\s\p{Cc}\p{Cs}]{2,}|(?! )[\s\p{Cc}\p{Cs}]/gu;
const INVISIBLE_ENDS = /^[ \u200b]+|(?<![ \u200b])[ \u200b]+$/g;

/** One line with single spaces. Line breaks and control codes count as spaces; colours go. */
export function tidy(text: string): string {
  return text.replace(COLOUR_CODES, "").replace(SPACING, " ").replace(INVISIBLE_ENDS, "");
}

/** Whether a cell or a line shows nothing. */
export function isBlank(text: string): boolean {
  return !/[^\s\p{Cc}\p{Cs}\u200b]/u.test(text);
}

/** The first few of some texts, for a warning that stays short however many there are. */
export function someOf(texts: readonly string[]): string {
  const shown = texts.slice(0, 3).map(quoted);
  return series(texts.length > 3 ? [...shown, `${grouped(texts.length - 3)} more`] : shown, "and");
}
