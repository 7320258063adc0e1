/** The answers of a sheet. What a blank, an `x` or a word means depends on the other cells. */
import type { InputError } from "../../../core/errors.ts";
import { at } from "../../../core/lists.ts";
import { count, quoted } from "../../../core/text/phrases.ts";
import { isBlank, someOf, tidy } from "../../../tables/cell-text.ts";
import { keyOf } from "../deck.ts";
import { isCross, mishapIn, parseAnswer } from "./cells.ts";
import { checkShape } from "./draft.ts";

const SPELLINGS_KEPT = 10_000;
/** A column with more values than this holds notes, or a second name. */
const MOST_VALUES = 100;
const YES_OR_NO_QUESTION = /^(is|are|was|were|do|does|did|can|could|has|have|will|would) .*\?$/i;

const WHOLE_NUMBER = /^\s*(\d+)(?:\.0)?\s*$/;

/** The code of an empty cell. The others are a share, NaN, one of these, or FIRST_VALUE and up. */
export const BLANK = -1;
const CROSS = -2;
/** The digits 0 and 1, which are counts in a column that has a higher number, and else answers. */
const [ZERO, ONE] = [-3, -4];
const FIRST_VALUE = 2;

/** Makes the error for the cell that is being read. */
export type CellFault = (message: string) => InputError;

interface Column {
  readonly heading: string;
  hasYes: boolean;
  hasNoOrShare: boolean;
  hasCross: boolean;
  hasZero: boolean;
  hasOne: boolean;
  /** The texts in it that are not answers, by their keys. */
  readonly values: Map<string, { text: string; code: number }>;
  /** The error for the first of them, in case they turn out to be mistakes. */
  fault?: InputError;
  /** The row of that first one, which may be the only odd row. */
  faultRow?: string;
}

/** Reads cells one by one, and then settles what they mean. */
export class AnswerGrid {
  private readonly columns: Column[];
  /** A deck spells its answers in few ways, so each is worked out once. */
  private readonly spellings = new Map<string, number>();
  private crossFault: InputError | undefined;

  constructor(headings: readonly string[]) {
    this.columns = headings.map((heading) => ({
      heading,
      hasYes: false,
      hasNoOrShare: false,
      hasCross: false,
      hasZero: false,
      hasOne: false,
      values: new Map(),
    }));
  }

  /** The code that stands for a cell until `settle`. */
  read(question: number, cell: string, fault: CellFault, row: () => string): number {
    const column = this.columns[question] as Column;
    const code = this.spellings.get(cell) ?? this.spell(column, cell, fault);
    if (code === 1) column.hasYes = true;
    else if (code >= 0 && code < 1) column.hasNoOrShare = true;
    else if (code === ZERO) column.hasZero = true;
    else if (code === ONE) column.hasOne = true;
    else if (code === CROSS) column.hasCross = true;
    if (column.fault) column.faultRow ??= row();
    if (column.fault && (column.hasYes || column.hasNoOrShare || column.hasCross))
      throw column.fault;
    return code;
  }

  /** The questions, a function that gives a row its final answers, and what the owner should know. */
  settle(
    rows: readonly Float32Array[],
    source: string,
  ): {
    questions: string[];
    answersOf(row: Float32Array): Float32Array;
    blankIsNo: boolean;
    notices: string[];
  } {
    const { columns, crossFault } = this;
    const answered = columns.filter(({ fault }) => !fault);
    const hasTick = answered.some((column) => column.hasYes || column.hasOne || column.hasCross);
    const hasNoOrShare = answered.some((column) => column.hasNoOrShare || column.hasZero);
    const hasBlank = () =>
      rows.some((row) => row.some((c, q) => c === BLANK && !columns[q]?.fault));
    const blankIsNo = !hasNoOrShare && hasTick && hasBlank();
    // Beside a no, or beside ticks that leave no blanks, an x could as well be a cross for no.
    if (crossFault && !blankIsNo) throw crossFault;
    const notices = blankIsNo
      ? [
          `no cell says no, so blanks were read as no${crossFault ? ", and x as yes" : ""}. Write ? for unknown.`,
        ]
      : [];
    const values = columns.map(valuesOf);
    const codes = values.map((held) => held.map(({ code }) => code));
    const questions = columns.flatMap(({ heading, fault, faultRow }, column) => {
      if (!fault) return [heading];
      const texts = at(values, column).map(({ text }) => text);
      const isCounts = texts.every((text) => WHOLE_NUMBER.test(text));
      notices.push(
        `${quoted(heading)} holds ${isCounts ? "counts" : "values"}, not answers, so it became ${count(texts.length, "question")}: ${someOf(texts)}.${isCounts ? ` The first above 1 is in ${faultRow}. For shares, write a % after each.` : ""}`,
      );
      return texts.map((text) => `${heading.replace(/\s*[?:]$/, "")}: ${text}?`);
    });
    checkShape(source, rows.length, questions.length);
    const blank = blankIsNo ? 0 : Number.NaN;
    const answersOf = (row: Float32Array) => {
      // Most rows are settled in place, since a second copy of a large deck would not fit.
      const answers = questions.length === row.length ? row : new Float32Array(questions.length);
      for (let column = 0, next = 0; column < row.length; column++) {
        const code = row[column] as number;
        const held = codes[column] as number[];
        if (held.length === 0) answers[next] = code === BLANK ? blank : shareOfCode(code);
        else if (held.includes(code)) answers[next + held.indexOf(code)] = 1;
        else answers.fill(Number.NaN, next, next + held.length);
        next += held.length || 1;
      }
      return answers;
    };
    return { questions, answersOf, blankIsNo, notices };
  }

  private spell(column: Column, cell: string, fault: CellFault): number {
    const answer = parseAnswer(cell);
    if (!answer.ok && !isCross(cell))
      return this.codeOfValue(column, cell, () => fault(answer.message));
    const code = answer.ok ? codeOfAnswer(cell, answer.value) : CROSS;
    if (code === CROSS) this.crossFault ??= fault('"x" could mean yes or no. Write one of those.');
    if (this.spellings.size < SPELLINGS_KEPT && cell.length < 12) this.spellings.set(cell, code);
    return code;
  }

  private codeOfValue(column: Column, cell: string, fault: () => InputError): number {
    const { heading, values } = column;
    const text = WHOLE_NUMBER.exec(cell)?.[1] ?? tidy(cell);
    if (mishapIn(text) || text.startsWith("=") || YES_OR_NO_QUESTION.test(heading)) throw fault();
    column.fault ??= fault();
    const value = values.get(keyOf(text)) ?? { text, code: FIRST_VALUE + values.size };
    if (values.set(keyOf(text), value).size <= MOST_VALUES) return value.code;
    column.fault.message += ` With over ${MOST_VALUES} different values, this column cannot become questions. Head it "notes" to skip it.`;
    throw column.fault;
  }
}

function codeOfAnswer(cell: string, share: number): number {
  if (isBlank(cell)) return BLANK;
  if (WHOLE_NUMBER.test(cell)) return share === 0 ? ZERO : ONE;
  return share;
}

function shareOfCode(code: number): number {
  return code === ZERO ? 0 : code === ONE || code === CROSS ? 1 : code;
}

/** The values that become a column's questions, with counts in order. Throws if they are mistakes. */
function valuesOf({ values, fault, hasZero, hasOne }: Column): { text: string; code: number }[] {
  if (!fault) return [];
  const isCount = ({ text }: { text: string }) => WHOLE_NUMBER.test(text);
  const others = [...values.values()];
  const digits = [
    ...(hasZero ? [{ text: "0", code: ZERO }] : []),
    ...(hasOne ? [{ text: "1", code: ONE }] : []),
  ];
  const all = [...digits, ...others];
  if (all.length === 1 || (digits.length > 0 && !others.some(isCount))) throw fault;
  return all.every(isCount) ? all.sort((a, b) => Number(a.text) - Number(b.text)) : all;
}
