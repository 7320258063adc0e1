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

/** The code of an empty cell. The others are a share, NaN, CROSS, or FIRST_VALUE and up. */
export const BLANK = -1;
const CROSS = -2;
const FIRST_VALUE = 2;

/** Makes the error for the cell that is being read. */
export type CellFault = (message: string) => InputError;

interface Column {
  readonly heading: string;
  hasAnswer: boolean;
  /** The texts in it that are not answers, by their keys. */
  readonly values: Map<string, { text: string; code: number }>;
  /** The error for the first of them, in case they turn out to be mistakes. */
  fault?: InputError;
}

/** Reads cells one by one, and then settles what they mean. */
export class AnswerGrid {
  private readonly columns: Column[];
  /** A deck spells its answers in few ways, so each is worked out once. */
  private readonly spellings = new Map<string, number>();
  private hasTick = false;
  private hasNoOrShare = false;
  private crossFault: InputError | undefined;

  constructor(headings: readonly string[]) {
    this.columns = headings.map((heading) => ({ heading, hasAnswer: false, values: new Map() }));
  }

  /** The code that stands for a cell until `settle`. */
  read(question: number, cell: string, fault: CellFault): number {
    const column = this.columns[question] as Column;
    const code = this.spellings.get(cell) ?? this.spell(column, cell, fault);
    if ((code >= 0 && code <= 1) || code === CROSS) column.hasAnswer = true;
    if (column.fault && column.hasAnswer) throw column.fault;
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
    const { columns, hasTick, crossFault } = this;
    const hasBlank = () =>
      rows.some((row) => row.some((c, q) => c === BLANK && !columns[q]?.fault));
    const blankIsNo = !this.hasNoOrShare && (hasTick || crossFault !== undefined) && hasBlank();
    // Beside a no, or beside ticks that leave no blanks, an x could as well be a cross for no.
    if (crossFault && !blankIsNo) throw crossFault;
    const notices = blankIsNo
      ? [
          `no cell says no, so blanks were read as no${crossFault ? ", and x as yes" : ""}. Write ? for unknown.`,
        ]
      : [];
    const questions = columns.flatMap(({ heading, values, fault }) => {
      if (!fault) return [heading];
      if (values.size === 1) throw fault;
      const texts = [...values.values()].map(({ text }) => text);
      notices.push(
        `${quoted(heading)} holds values, not answers, so it became ${count(texts.length, "question")}: ${someOf(texts)}.`,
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
        const { size } = at(columns, column).values;
        if (size === 0) answers[next] = code === BLANK ? blank : code === CROSS ? 1 : code;
        else if (code >= FIRST_VALUE) answers[next + code - FIRST_VALUE] = 1;
        else answers.fill(Number.NaN, next, next + size);
        next += size || 1;
      }
      return answers;
    };
    return { questions, answersOf, blankIsNo, notices };
  }

  private spell(column: Column, cell: string, fault: CellFault): number {
    const answer = parseAnswer(cell);
    if (!answer.ok && !isCross(cell))
      return this.codeOfValue(column, cell, () => fault(answer.message));
    const code = !answer.ok ? CROSS : isBlank(cell) ? BLANK : answer.value;
    if (code === CROSS) this.crossFault ??= fault('"x" could mean yes or no. Write one of those.');
    this.hasTick ||= code === 1;
    this.hasNoOrShare ||= code >= 0 && code < 1;
    if (this.spellings.size < SPELLINGS_KEPT && cell.length < 12) this.spellings.set(cell, code);
    return code;
  }

  private codeOfValue(column: Column, cell: string, fault: () => InputError): number {
    const { heading, values } = column;
    const text = tidy(cell);
    if (mishapIn(text) || text.startsWith("=") || YES_OR_NO_QUESTION.test(heading)) throw fault();
    column.fault ??= fault();
    const value = values.get(keyOf(text)) ?? { text, code: FIRST_VALUE + values.size };
    if (values.set(keyOf(text), value).size <= MOST_VALUES) return value.code;
    column.fault.message += ` With over ${MOST_VALUES} different values, this column cannot become questions. Head it "notes" to skip it.`;
    throw column.fault;
  }
}
