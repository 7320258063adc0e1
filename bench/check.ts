/**
 * Marks sixty folders in one run of `fibber check hangman --each`, and compares each row with the
 * fault that was planted. Takes a word list, and uses the built-in one otherwise.
 */
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { csvRows } from "../src/tables/csv.ts";
import { FIBBER, launch, scratch } from "./launch.ts";
import { printTable } from "./report.ts";

const FOLDERS = 60;
const words = resolve(process.argv[2] ?? "dist/data/english.txt");

/** A class has each of these once, and right programs in its other folders. */
const FAULTY: [kindOrRequirement: string, options: object][] = [
  ["miscount", { fault: "hits cost" }],
  ["miscount", { fault: "early" }],
  ["miscount", { fault: "late" }],
  ["miscount", { fault: "no win" }],
  ["contradiction", { fault: "never narrows" }],
  ["contradiction", { fault: "forgets letters" }],
  ["contradiction", { fault: "stale words" }],
  ["contradiction", { fault: "stale guesses" }],
  ["bad-word", { fault: "first word" }],
  ["smaller-family", { keeps: "smallest" }],
  ["cheats", { keeps: "one word" }],
  ["asks-length-again", { fault: "any length" }],
  ["asks-repeat-again", { fault: "repeats cost" }],
  ["plays-again", { again: null }],
  ["crash", { trouble: "crash" }],
  ["hang", { trouble: "spin" }],
  ["hang", { trouble: "sleep" }],
  ["hang", { trouble: "flood" }],
];

const parent = join(scratch, "class");
for (let i = 0; i < FOLDERS; i++) {
  const folder = join(parent, `${i}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "options.json"), JSON.stringify(FAULTY[i]?.[1] ?? {}));
}

const student = [process.execPath, resolve("test/check/students/run.mjs"), "hangman", words];
const flags = ["--words", words, "--strategy", "largest", "--each", parent];
const { ms, mb, stdout } = await launch([FIBBER, "check", "hangman", ...flags, "--", ...student]);
const [headings = [], ...rows] = csvRows(stdout.replace("\ufeff", ""), ",", "the marks").map(
  ({ cells }) => cells,
);
const named = FAULTY.filter(
  ([name], i) => rows[i]?.[3]?.includes(name) || rows[i]?.[headings.indexOf(name)] === "fail",
).length;
const others = (result: string) =>
  rows.slice(FAULTY.length).filter((row) => row[2] === result).length;
printTable([
  {
    Folders: rows.length,
    Time: `${(ms / 1000).toFixed(0)} s`,
    Memory: `${mb} MB`,
    "Faults named": `${named} of ${FAULTY.length}`,
    "Right ones passed": `${others("pass")} of ${FOLDERS - FAULTY.length}`,
    Accused: others("fail"),
    Unreadable: others("unreadable"),
  },
]);
