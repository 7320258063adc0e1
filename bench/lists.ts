/**
 * Reads lists whose entries are known, and counts those that are right at once or after one change.
 *
 *     npx tsx bench/lists.ts FOLDER TRUTH.json
 *
 * The truth is an array of `{ name, entries }`, where an entry is `[text, clue or null]`.
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SEPARATOR_NAMES } from "../src/sets/rules/grid.ts";
import { type ReadList, readList } from "../src/sets/rules/read.ts";
import type { ListReading } from "../src/sets/rules/reading.ts";
import { type ListSource, sourceOfFile } from "../src/sets/rules/source.ts";
import { printTable } from "./report.ts";

type Truth = { name: string; entries: [string, string | null][] };

/** Everything that one tap in the preview can do. */
function changesTo({ rows, reading }: ReadList): Partial<ListReading>[] {
  const { entry, clue, headings } = reading;
  const columns = [...Array(Math.max(0, ...rows.map(({ cells }) => cells.length))).keys()];
  return [
    { headings: !headings },
    { entry: entry === "all" ? 0 : "all" },
    { entry, clue: "none" },
    ...SEPARATOR_NAMES.map((separator) => ({ separator })),
    ...columns.map((i) => ({ entry: i, clue: i === clue && entry !== "all" ? entry : clue })),
    ...columns.map((i) => ({ entry, clue: i })),
    ...rows.map(({ number }) => ({ toggled: [number] })),
  ];
}

/** Whether the entries and clues are exactly the true ones, in any order. */
function isRight(source: ListSource, truth: Truth, change?: Partial<ListReading>): boolean {
  const sorted = (pairs: unknown[]) => `${pairs.map((pair) => JSON.stringify(pair)).sort()}`;
  try {
    const read = readList(source, change).entries.map(({ text, clue }) => [text, clue ?? null]);
    return sorted(read) === sorted(truth.entries);
  } catch {
    return false;
  }
}

const [folder, truthFile] = process.argv.slice(2);
if (!folder || !truthFile)
  throw new Error("Give a folder of lists, and the file of their entries.");
const truths: Truth[] = JSON.parse(readFileSync(truthFile, "utf8"));
const counts = { Lists: truths.length, "At once": 0, "One change": 0, More: 0, "No remark": 0 };
for (const truth of truths) {
  const source = await sourceOfFile(readFileSync(join(folder, truth.name)), truth.name);
  if (isRight(source, truth)) {
    counts["At once"]++;
    continue;
  }
  const list = readList(source);
  const change = changesTo(list).find((change) => isRight(source, truth, change));
  counts[change ? "One change" : "More"]++;
  if (list.remarks.length === 0) counts["No remark"]++;
  // Whether a remark names the fault itself is for a reader of this output to judge.
  console.log(`${truth.name}: ${change ? JSON.stringify(change) : "more than one change"}`);
  for (const { text, change } of list.remarks)
    console.log(`  ${text} ${JSON.stringify(change) ?? ""}`);
}
printTable([counts]);
