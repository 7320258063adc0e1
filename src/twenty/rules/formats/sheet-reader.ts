/** Reads a deck from a sheet, one row at a time. */
import { InputError } from "../../../core/errors.ts";
import { at } from "../../../core/lists.ts";
import { quoted } from "../../../core/text/phrases.ts";
import { isBlank, tidy } from "../../../tables/cell-text.ts";
import { unguard } from "../../../tables/guard.ts";
import { columnName, type Row, type Sheet } from "../../../tables/sheet.ts";
import type { Deck } from "../deck.ts";
import { AnswerGrid, BLANK } from "./answer-grid.ts";
import { mishapIn, parseWeight } from "./cells.ts";
import { checkShape, type DeckFile, Draft } from "./draft.ts";
import { findHeader, type Header, type Role, roleOf } from "./header.ts";

const TOTAL = /^((grand |sub-?)?totals?|sum):?$/i;
/** How an export begins. Anywhere else, a column of weights may hold kilograms. */
const EXPORTED_WEIGHTS = /^name,(aliases,)?weight$/;

/** What a column holds. A number is the index of a question. */
type Contents = number | "name" | "skipped" | Role | undefined;

/** Takes the rows of a sheet in order, and then gives its deck. */
export class SheetReader {
  readonly header: Header;
  private readonly sheet: Sheet;
  private readonly draft: Draft;
  private readonly contents: Contents[] = [];
  private readonly headings: string[] = [];
  private readonly grid: AnswerGrid;
  private readonly rows: Float32Array[] = [];
  /** Rows with gaps that deserve a warning, unless blanks turn out to mean no. */
  private readonly gaps: [place: string, message: string][] = [];
  /** Rows with nothing but a name, which deserve one if blanks do mean no. */
  private readonly unticked: string[] = [];

  constructor(sheet: Sheet) {
    const header = findHeader(sheet.top);
    if (!header) {
      throw new InputError(
        `${sheet.source}: found no row of questions above the items. Start with a row such as: name, Does it fly?, Does it swim?`,
      );
    }
    this.sheet = sheet;
    this.header = header;
    this.draft = new Draft(sheet.source);
    for (const { number, cells } of header.titles) {
      if (cells.filter((cell) => !isBlank(cell)).length === 1) continue;
      this.draft.warn(
        `row ${number}`,
        `skipped as a title above the questions in row ${header.number}.`,
      );
    }
    for (const [column, cell] of header.cells.entries()) this.readHeading(column, tidy(cell));
    this.grid = new AnswerGrid(this.headings);
  }

  /** Refuses a sheet with too many rows, before any is read. */
  checkRowCount(rows: number): void {
    checkShape(this.sheet.source, rows - this.header.titles.length - 1, this.headings.length);
  }

  /** Reads a row that is not empty. Those down to the header are passed over. */
  readRow({ number, cells }: Row): undefined {
    const { contents, draft, grid, header } = this;
    if (number <= header.number) return;
    const place = `row ${number}`;
    const name = this.wordingOf(place, cells[header.nameColumn] ?? "");
    const named = () => (name ? `${place} (${quoted(name).slice(1, -1)})` : place);
    if (TOTAL.test(name) && this.holdsSums(cells)) {
      draft.warn(named(), "skipped as a row of totals. If it is an item, answer with yes and no.");
      return;
    }
    let column = 0;
    const fault = (message: string) =>
      draft.fault(`${named()}, ${quoted(tidy(at(header.cells, column)))}`, message);
    const answers = new Float32Array(this.headings.length).fill(BLANK);
    let aliases: string[] = [];
    let weight = 1;
    for (; column < cells.length; column++) {
      const cell = cells[column] as string;
      const holds = contents[column];
      if (typeof holds === "number") answers[holds] = grid.read(holds, cell, fault, named);
      else if (holds === "aliases") {
        aliases = this.wordingOf(place, cell).split("|").map(tidy).filter(Boolean);
      } else if (holds === "weight") {
        const read = parseWeight(cell, this.sheet.decimalMark);
        if (!read.ok) throw fault(read.message);
        weight = read.value;
      } else if (holds === undefined && !isBlank(cell)) {
        throw draft.fault(
          `${named()}, column ${columnName(column)}`,
          `${quoted(tidy(cell))} has no question above it in row ${header.number}. Add the question, or clear the cell.`,
        );
      }
    }
    draft.addItem(place, { name, aliases, weight, answers });
    this.rows.push(answers);
    if (answers.length > 0 && answers.every((code) => code === BLANK || Number.isNaN(code))) {
      const advice = "Fill them in, or delete the row if it is a note.";
      this.gaps.push([named(), `this item has no answers. ${advice}`]);
      if (answers.every((code) => code === BLANK)) this.unticked.push(named());
    } else if (this.sheet.padded && cells.length < contents.length) {
      const outcome = "Its last cells were read as empty.";
      this.gaps.push([named(), `this row is shorter than the header. ${outcome}`]);
    }
  }

  /** The deck, once every row has been read. */
  finish(): DeckFile {
    const { source } = this.sheet;
    const { questions, answersOf, blankIsNo, notices } = this.grid.settle(this.rows, source);
    const allNo =
      "with no ticks, this item answers no to everything. Delete it if it is a heading.";
    if (blankIsNo) for (const place of this.unticked) this.draft.warn(place, allNo);
    else for (const gap of this.gaps) this.draft.warn(...gap);
    const read = this.draft.finish();
    // A second draft checks that a question made from a value repeats no other.
    const checked = new Draft(source);
    for (const [index, text] of questions.entries())
      checked.addQuestion(`question ${index + 1}`, text);
    const items = read.deck.items.map((item, index) => ({
      ...item,
      answers: answersOf(at(this.rows, index)),
    }));
    const asks = (text: string) => /\p{L}.*[?\uff1f\u061f]$/u.test(text);
    const isTurned =
      items.filter(({ name }) => asks(name)).length * 2 > items.length &&
      !this.headings.every(asks);
    if (
      isTurned &&
      (questions.length > this.headings.length || !items.every(({ name }) => asks(name)))
    ) {
      throw new InputError(
        `${source}: the questions seem to run down the side. Turn the table round, with a row for each item.`,
      );
    }
    if (isTurned) notices.push("the questions run down the side, so rows were read as columns.");
    return {
      deck: isTurned ? this.turnRound({ questions, items }) : { questions, items },
      warnings: [...notices.map((notice) => `${source}: ${notice}`), ...read.warnings],
    };
  }

  private holdsSums(cells: readonly string[]): boolean {
    const asked = cells.filter((_, column) => typeof this.contents[column] === "number");
    return /^\d+$/.test(asked.map(tidy).join(""));
  }

  private turnRound({ questions, items }: Deck): Deck {
    checkShape(this.sheet.source, questions.length, items.length);
    return {
      questions: items.map(({ name }) => name),
      items: questions.map((name, column) => {
        const answers = Float32Array.from(items, (item) => at(item.answers, column));
        return { name, aliases: [], weight: 1, answers };
      }),
    };
  }

  private readHeading(column: number, heading: string): void {
    const { contents, draft, header } = this;
    const place = `column ${columnName(column)}`;
    const role = roleOf(heading);
    if (column === header.nameColumn) {
      const cause = `the first column is ${quoted(heading)}. Put the names first.`;
      if (role) throw draft.fault(`row ${header.number}, ${place}`, cause);
      contents[column] = "name";
    } else if (!role && header.skipped.has(column)) {
      const holds = header.skipped.get(column);
      const advice = header.labelled ? "" : ' If these are the names, head it "name".';
      if (heading)
        draft.warn(place, `${quoted(heading)} holds ${holds}, so it was skipped.${advice}`);
      contents[column] = "skipped";
    } else if (role) {
      if (role === "notes") {
        const advice = "If it is a question, add a question mark.";
        draft.warn(place, `${quoted(heading)} was skipped. ${advice}`);
      } else if (contents.includes(role)) {
        const first = `column ${columnName(contents.indexOf(role))}`;
        throw draft.fault(`${first} and ${place}`, `both are headed "${role}". Remove one.`);
      } else if (
        role === "weight" &&
        !EXPORTED_WEIGHTS.test(header.cells.slice(0, column + 1).join())
      ) {
        const advice = 'If it is how heavy they are, head it "notes" or reword it as a question.';
        draft.warn(
          place,
          `${quoted(heading)} was read as how often each item is picked. ${advice}`,
        );
      }
      contents[column] = role;
    } else if (heading) {
      const text = this.wordingOf(place, heading);
      const question = roleOf(text.replace(/^'+/, "")) ? text.slice(1) : text;
      draft.addQuestion(place, question);
      contents[column] = this.headings.push(question) - 1;
    }
  }

  private wordingOf(place: string, cell: string): string {
    const text = this.sheet.guarded ? unguard(tidy(cell)) : tidy(cell);
    const mishap = mishapIn(text);
    if (mishap) this.draft.warn(place, `is ${quoted(text)} meant? ${mishap}`);
    return text;
  }
}
