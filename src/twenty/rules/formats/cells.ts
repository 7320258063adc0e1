/** What the text of one cell means: an answer or a weight. */
import { accept, type Result, reject } from "../../../core/errors.ts";
import { quoted } from "../../../core/text/phrases.ts";
import { tidy } from "../../../tables/cell-text.ts";
import { keyOf } from "../deck.ts";

// A spreadsheet saves TRUE and FALSE in its own language.
const YES = `y yes t true ✓ ✔ ☑ ✅ j ja oui si sí sì sim tak да wahr vrai verdadero verdadeiro vero
  waar sant sand sann tosi prawda pravda igaz doğru истина`;
const NO = `n no f false ✗ ✘ ☐ ❌ nein nee nej nei non não nie нет falsch faux falso onwaar falskt
  falsk usann epätosi fałsz nepravda hamis yanlış yanliş ложь`;
const UNKNOWN = ["", "?", "n/a", "na", "unknown", "don't know", "don’t know"];
const SHARES = {
  always: 1,
  ...{ probably: 0.75, usually: 0.75, often: 0.75, mostly: 0.75 },
  ...{ sometimes: 0.5, maybe: 0.5 },
  ...{ "probably not": 0.25, "usually not": 0.25, rarely: 0.25, seldom: 0.25 },
  never: 0,
};
const WORDS = new Map([
  ...Object.entries(SHARES),
  ...YES.split(/\s+/).map((word) => [word, 1] as const),
  ...NO.split(/\s+/).map((word) => [word, 0] as const),
  ...UNKNOWN.map((word) => [word, Number.NaN] as const),
]);

const NUMBER = /^\+?((?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?) ?(%?)$/i;
const DATE =
  /^(\d{1,4}([-/.])\d\d?\2\d{1,4}( \d\d?:.*)?|\d\d?[-.] ?[A-Z][a-z\u00e4]{2}|\d\d?:\d\d:\d\d)$/;
const FORMULA_ERROR = /^#(NAME\?|N\/A|(REF|VALUE|DIV\/0|NUM|NULL|SPILL)!)$/;

/** A stored cell as the decimal that it stands for: 0.1, not 0.10000000149. Unknown is null. */
export function shareOf(cell: number): number | null {
  if (Number.isNaN(cell)) return null;
  if (cell === 0 || cell === 1) return cell;
  const stored = Math.fround(cell);
  for (let digits = 1; digits < 9; digits++) {
    const share = Number(stored.toPrecision(digits));
    if (Math.fround(share) === stored) return share;
  }
  return Number(stored.toPrecision(9));
}

/** A stored cell as a table shows it. */
export function formatAnswer(cell: number): string {
  return cell === 1 ? "y" : cell === 0 ? "n" : String(shareOf(cell) ?? "");
}

/** The share of people who would say yes, or `NaN` for unknown. */
export function parseAnswer(cell: string): Result<number> {
  const share = WORDS.get(cell) ?? parseNumber(cell) ?? parseLoosely(cell);
  if (share !== undefined && !(share > 1)) return accept(share);
  const text = tidy(cell);
  const advice = mishapIn(text) ?? "Use yes, no, or a share such as 0.75.";
  return reject("answer", `${quoted(text)} is not an answer. ${advice}`);
}

/** Whether a cell is an `x`, which is a tick to some people and a no to others. */
export function isCross(cell: string): boolean {
  return /^\s*[x\u00d7]\s*$/i.test(cell);
}

/** How often an item is picked. `decimalMark` is the one that the file uses, if that is known. */
export function parseWeight(cell: string, decimalMark?: "." | ","): Result<number> {
  const text = tidy(cell).normalize("NFKC");
  if (Number.isNaN(WORDS.get(keyOf(text)))) return accept(1);
  const mark = /^[1-9]\d{0,2}([.,])\d{3}$/.exec(text)?.[1];
  // A number that a program wrote has a point, and no zero at its end.
  const isDecimal = decimalMark ? mark === decimalMark : mark === "." && !text.endsWith("0");
  if (mark && !isDecimal) {
    const whole = text.replace(mark, "");
    const decimal = text.endsWith("0") ? text.replace(/[.,]?0+$/, "") : `${text}0`;
    return reject("weight", `${quoted(text)} could be two numbers. Write ${whole} or ${decimal}.`);
  }
  const weight = parseNumber(text.replace(/(?<=\d) (?=\d{3}\b)/g, "")) ?? 0;
  if (weight > 0 && Number.isFinite(weight)) return accept(weight);
  const advice =
    mishapIn(text) ??
    "Use a number above 0 for how often the item is picked, or reword the heading if it is a question.";
  return reject("weight", `${quoted(text)} is not a weight. ${advice}`);
}

/** Explains text that a spreadsheet is likely to have put in place of what was typed. */
export function mishapIn(text: string): string | undefined {
  if (DATE.test(text)) {
    return "The spreadsheet may have turned it into a date: format the cell as text and type it again.";
  }
  if (text.includes("\ufffd")) return "A letter was lost when the file was saved: type it again.";
  return FORMULA_ERROR.test(text) ? "A formula failed there: mend it or type a value." : undefined;
}

/** Allows for capitals, spaces, full-width digits and the emoji form of a tick. */
function parseLoosely(cell: string): number | undefined {
  const key = keyOf(tidy(cell).normalize("NFKC")).replace("\ufe0f", "");
  return WORDS.get(key) ?? parseNumber(key);
}

function parseNumber(text: string): number | undefined {
  const [, digits, percent] = NUMBER.exec(text) ?? [];
  if (digits === undefined) return undefined;
  return Number(digits.replace(",", ".")) / (percent ? 100 : 1);
}
