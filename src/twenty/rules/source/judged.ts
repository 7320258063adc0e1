/** Reads `judged.tsv`: a row for each item, a column for each broad fact, and a digit in each cell. */
import { InputError } from "../../../core/errors.ts";
import { eachLine, type SourceFile } from "./files.ts";
import type { Fact } from "./lines.ts";

/** The table's name in a deck's folder. */
export const JUDGED = "judged.tsv";

/** The cells that were judged one by one. */
export interface Judged {
  /** The place of each fact among a row's digits. */
  readonly columns: ReadonlyMap<string, number>;
  /** Each item's digits, by its name. */
  readonly rows: ReadonlyMap<string, string>;
  /** The share of yes, if the table has that item and that fact. */
  shareOf(item: string, fact: string): number | undefined;
}

/** A digit is how many of this many people would say yes. */
const PEOPLE = 9;

/** Reads the table. Its first line names the facts. */
export function readJudged(file: SourceFile, facts: readonly Fact[], errors: string[]): Judged {
  const columns = new Map<string, number>();
  const rows = new Map<string, string>();
  eachLine(file, errors, (line) => {
    const [name = "", ...cells] = line.split("\t");
    if (columns.size === 0) {
      for (const [column, fact] of cells.entries()) columns.set(fact, column);
      const stray = cells.find((cell) => !facts.some((fact) => fact.name === cell));
      if (stray !== undefined) throw new InputError(`"${stray}" is not a fact in questions.txt.`);
    } else if (rows.has(name)) throw new InputError(`${name} has a row already.`);
    else if (cells.length !== columns.size || !cells.every((cell) => /^\d$/.test(cell))) {
      throw new InputError(`${name} needs one digit for each of the ${columns.size} facts.`);
    } else rows.set(name, cells.join(""));
  });
  const shareOf = (item: string, fact: string) => {
    const digit = rows.get(item)?.[columns.get(fact) ?? -1];
    return digit === undefined ? undefined : Math.round((100 * Number(digit)) / PEOPLE) / 100;
  };
  return { columns, rows, shareOf };
}
