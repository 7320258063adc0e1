/** Reads a deck from any table, one row at a time. */
import { InputError, type Result } from "../../errors.ts";
import { at } from "../../lists.ts";
import { quoted } from "../../text/phrases.ts";
import { mishapIn, parseAnswer, parseWeight } from "./cells.ts";
import { lettersOf } from "./columns.ts";
import { checkShape, type DeckFile, Draft } from "./draft.ts";
import { unguard } from "./guard.ts";
import { type Header, type Role, type Row, roleOf } from "./header.ts";
import { isBlank, tidy } from "./wording.ts";

const SPELLINGS_KEPT = 10_000;

/** A sheet, a CSV or TSV file, or the rows of an editor. */
export interface Table {
  readonly source: string;
  readonly rows: Iterable<Row>;
  readonly header: Header | undefined;
  /** Counts the rows that are not empty, so that too many are refused before any is read. */
  readonly countRows?: () => number;
  /** Whether formulas have been guarded, as they are in files. */
  readonly guarded?: boolean;
  /** Whether empty cells are written out, so that a short row may have been cut off. */
  readonly padded?: boolean;
  readonly decimalMark?: "." | ",";
}

/** What a column holds. A number is the index of a question. */
type Column = number | "name" | Role | undefined;

/** The deck in a table. */
export function readTable(table: Table): DeckFile {
  const { source, header } = table;
  if (!header) {
    throw new InputError(
      `${source}: found no row of questions above the items. Start with a row such as: name, Does it fly?, Does it swim?`,
    );
  }
  const reader = new TableReader(table, header);
  for (const row of table.rows) {
    if (row.number > header.number && !row.cells.every(isBlank)) reader.readItem(row);
  }
  return reader.draft.finish();
}

class TableReader {
  readonly draft: Draft;
  private readonly table: Table;
  private readonly header: Header;
  private readonly columns: Column[] = [];
  private questions = 0;
  /** A deck spells its answers in few ways, so each is worked out once. */
  private readonly spellings = new Map<string, number>();

  constructor(table: Table, header: Header) {
    this.table = table;
    this.header = header;
    this.draft = new Draft(table.source);
    for (const { number, cells } of header.titles) {
      if (cells.filter((cell) => !isBlank(cell)).length === 1) continue;
      this.draft.warn(
        `row ${number}`,
        `skipped as a title above the questions in row ${header.number}.`,
      );
    }
    for (const [column, cell] of header.cells.entries()) {
      if (column === header.nameColumn) this.readCorner(column, cell);
      else if (!isBlank(cell)) this.readHeading(column, cell);
    }
    const items = (table.countRows?.() ?? 0) - header.titles.length - 1;
    checkShape(table.source, items, this.questions);
  }

  readItem({ number, cells }: Row): void {
    const { columns, draft, spellings } = this;
    const place = `row ${number}`;
    const name = this.wordingOf(place, cells[this.header.nameColumn] ?? "");
    const named = () => (name ? `${place} (${quoted(name).slice(1, -1)})` : place);
    const value = (column: number, result: Result<number>) => {
      if (result.ok) return result.value;
      const heading = quoted(tidy(at(this.header.cells, column)));
      throw draft.fault(`${named()}, ${heading}`, result.message);
    };
    const answers = new Float32Array(this.questions).fill(Number.NaN);
    let aliases: string[] = [];
    let weight = 1;
    for (let column = 0; column < cells.length; column++) {
      const cell = cells[column] as string;
      const holds = columns[column];
      if (typeof holds === "number") {
        let answer = spellings.get(cell);
        if (answer === undefined) {
          answer = value(column, parseAnswer(cell));
          if (spellings.size < SPELLINGS_KEPT && cell.length < 12) spellings.set(cell, answer);
        }
        answers[holds] = answer;
      } else if (holds === "aliases") {
        aliases = this.wordingOf(place, cell).split("|").map(tidy).filter(Boolean);
      } else if (holds === "weight") {
        weight = value(column, parseWeight(cell, this.table.decimalMark));
      } else if (holds === undefined && !isBlank(cell)) {
        throw draft.fault(
          `${named()}, column ${lettersOf(column)}`,
          `${quoted(tidy(cell))} has no question above it in row ${this.header.number}. Add the question, or clear the cell.`,
        );
      }
    }
    draft.addItem(place, { name, aliases, weight, answers });
    if (this.questions > 0 && answers.every(Number.isNaN)) {
      draft.warn(
        named(),
        "this item has no answers. Fill them in, or delete the row if it is a note.",
      );
    } else if (this.table.padded && cells.length < columns.length) {
      draft.warn(
        named(),
        "this row is shorter than the header. Its last cells were read as empty.",
      );
    }
  }

  private readCorner(column: number, cell: string): void {
    if (roleOf(cell)) {
      throw this.draft.fault(
        `row ${this.header.number}, column ${lettersOf(column)}`,
        `the first column is ${quoted(tidy(cell))}. Put the names first.`,
      );
    }
    this.columns[column] = "name";
  }

  private readHeading(column: number, cell: string): void {
    const place = `column ${lettersOf(column)}`;
    const role = roleOf(cell);
    if (role === "notes") {
      this.draft.warn(
        place,
        `${quoted(tidy(cell))} was skipped. If it is a question, add a question mark.`,
      );
    } else if (role && this.columns.includes(role)) {
      const first = `column ${lettersOf(this.columns.indexOf(role))}`;
      throw this.draft.fault(`${first} and ${place}`, `both are headed "${role}". Remove one.`);
    }
    this.columns[column] = role ?? this.questions++;
    if (role) return;
    const text = this.wordingOf(place, cell);
    this.draft.addQuestion(place, roleOf(text.replace(/^'+/, "")) ? text.slice(1) : text);
  }

  private wordingOf(place: string, cell: string): string {
    const text = this.table.guarded ? unguard(tidy(cell)) : tidy(cell);
    const mishap = mishapIn(text);
    if (mishap) this.draft.warn(place, `is ${quoted(text)} meant? ${mishap}`);
    return text;
  }
}
