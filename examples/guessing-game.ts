/**
 * The guessing game, in one file. Sort a table of items by their answers, and the rows that agree
 * with the player are always side by side. Each answer then cuts that range in two.
 *
 *   npx tsc -p examples
 *   node examples/built/guessing-game.js data/zoo.txt [--print | --print-sorted]
 *
 * A range is half-open: it has row `start`, and stops just before row `end`.
 */
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

/** The questions. Question 1 is `questions[0]`. */
let questions: string[] = [];

/**
 * One row for each item. Column 0 is its name, and column 1 its answer to question 1:
 *
 *   [["bat", "y", "y"], ["crow", "y", "n"], ["polar bear", "n", "y"]]
 */
let table: string[][] = [];

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

/** One cell of the table. */
function cell(row: number, column: number): string | undefined {
  return table[row]?.[column];
}

/** Reads the number of items, the number of questions, each question, and then each row. */
function readData(path: string): void {
  const text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
  const trimmed = text.split(/[\r\n]/).map((line) => line.trim());
  const [first, second, ...rest] = trimmed.filter((line) => line !== "");
  const [rows, columns] = [Number(first), Number(second)];
  if (!(rows > 0 && columns > 0)) throw new Error("it must start with two numbers above 0");
  if (rest.length !== columns + rows)
    throw new Error(`its numbers call for ${columns + rows} more lines, and it has ${rest.length}`);

  questions = rest.slice(0, columns);
  table = rest.slice(columns).map((line) => {
    // The answers are counted from the end, so that a name may have spaces in it.
    const fields = line.split(/\s+/);
    const name = fields.slice(0, -columns).join(" ");
    const answers = fields.slice(-columns).map((answer) => answer.toLowerCase());
    if (name === "" || answers.some((answer) => answer !== "y" && answer !== "n"))
      throw new Error(`"${line}" is not a name and ${columns} answers, each y or n`);
    return [name, ...answers];
  });
}

/** Prints the data in the form in which it was read. */
function print(): void {
  console.log(`${table.length}\n${questions.length}`);
  for (const question of questions) console.log(question);
  for (const row of table) console.log(row.join(" "));
}

/**
 * Insertion sort of a range by one column, "n" before "y". It is stable: rows that agree keep
 * their order, because a row never moves past its equal.
 */
function sortRange(start: number, end: number, column: number): void {
  for (let next = start + 1; next < end; next++) {
    // The rows above `next` are in order. Move its row up to its place among them.
    let row = next;
    while (row > start && cell(row - 1, column) === "y" && cell(row, column) === "n") {
      [table[row - 1], table[row]] = [table[row] ?? [], table[row - 1] ?? []];
      row--;
    }
  }
}

/** Binary search for the first "y" in a sorted range. Gives -1 if all of its rows agree. */
function findSplit(start: number, end: number, column: number): number {
  if (end - start < 2 || cell(start, column) === cell(end - 1, column)) return -1;
  // From here on, the first row is an "n" and the last is a "y".
  if (end - start === 2) return start + 1;
  const middle = Math.floor((start + end - 1) / 2);
  // Either half keeps the middle row, so that it too runs from an "n" to a "y".
  if (cell(middle, column) === "y") return findSplit(start, middle + 1, column);
  return findSplit(middle, end, column);
}

/** Sorts a range by one column, and then each of its two parts by the columns that follow. */
function sort(start: number, end: number, column: number): void {
  if (end - start < 2 || column > questions.length) return;
  sortRange(start, end, column);
  const split = findSplit(start, end, column);
  if (split === -1) {
    sort(start, end, column + 1);
  } else {
    sort(start, split, column + 1);
    sort(split, end, column + 1);
  }
}

/** Asks until the answer is yes or no, and gives "y" or "n". */
async function ask(question: string): Promise<string> {
  while (true) {
    process.stdout.write(`${question}\n> `);
    const line = await lines.next();
    if (line.done) process.exit(0);
    const answer = line.value.trim().toLowerCase();
    if (["y", "yes", "n", "no"].includes(answer)) return answer.charAt(0);
    console.log("Type y or n.");
  }
}

/** Looks for the player's item in a range whose rows fit every answer so far. */
async function search(start: number, end: number, column: number): Promise<boolean> {
  if (start === end) return false;

  // With one row left, or no question left to tell the rows apart, offer each in turn.
  if (end - start === 1 || column > questions.length) {
    if ((await ask(`Is it ${cell(start, 0)}?`)) === "y") return true;
    return search(start + 1, end, column);
  }

  const answer = await ask(`${questions[column - 1]}`);
  const split = findSplit(start, end, column);
  // If the rows all agree, then the answer keeps them all, or none.
  if (split === -1) return answer === cell(start, column) && search(start, end, column + 1);
  if (answer === "n") return search(start, split, column + 1);
  return search(split, end, column + 1);
}

const [file, flag] = process.argv.slice(2);
try {
  if (!file) throw new Error("name a data file after the program");
  readData(file);
} catch (error) {
  console.error(`Cannot use ${file ?? "a table"}: ${(error as Error).message}.`);
  process.exit(2);
}

if (flag !== "--print") sort(0, table.length, 1);
if (flag === "--print" || flag === "--print-sorted") print();
else console.log((await search(0, table.length, 1)) ? "I knew it!" : "I am stumped.");
process.stdin.destroy();
