/**
 * Under a 512 MB heap: how fast each limit refuses, and how time and memory grow below it.
 * Usage: npx tsx bench/limits.ts [PATTERN], where the pattern picks rows by name.
 */
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, unzipSync, zipSync } from "fflate";
import { launchInSmallHeap as fibber, scratch } from "./launch.ts";
import { printTable } from "./report.ts";

const MiB = 2 ** 20;
const wanted = new RegExp(process.argv[2] ?? "", "i");
const seconds = (ms: number) => (ms / 1000).toFixed(2);
const lines = (length: number, line: (i: number) => string) =>
  Array.from({ length }, (_, i) => `${line(i)}\n`).join("");
const letters = (i: number) =>
  [...i.toString(26).padStart(5, "0")]
    .map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 26)))
    .join("");

function file(name: string, content: string | Uint8Array, size?: number): string {
  const path = join(scratch, name);
  writeFileSync(path, content);
  if (size) truncateSync(path, size);
  return path;
}

function table(items: number, questions: number, cell = "y"): string {
  const row = (i: number) => `item ${i}${`,${cell}`.repeat(questions)}`;
  return `name${lines(questions, (q) => `,Q${q}?`).replaceAll("\n", "")}\n${lines(items, row)}`;
}

function sheet(items: number, questions: number, lastRow = ""): Uint8Array {
  const text = (value: string) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  const header = `<row>${text("name")}${lines(questions, (q) => text(`Q${q}`))}</row>`;
  const answers = "<c><v>1</v></c>".repeat(questions);
  const rows = lines(items, (i) => `<row>${text(`item ${i}`)}${answers}</row>`);
  return strToU8(`<worksheet><sheetData>${header}${rows}${lastRow}</sheetData></worksheet>`);
}

/** A workbook around a sheet's XML. With `claim`, its archive states that size for the sheet. */
async function workbook(xml: Uint8Array, claim?: number): Promise<Uint8Array> {
  const path = join(scratch, "small.xlsx");
  await fibber(["deck", "convert", "zoo", path, "--force"]);
  const parts = { ...unzipSync(readFileSync(path)), "xl/worksheets/sheet1.xml": xml };
  const zip = Buffer.from(zipSync(parts, { level: 1 }));
  if (claim) zip.writeUint32LE(claim, zip.lastIndexOf("xl/worksheets/sheet1.xml") - 22);
  return zip;
}

const check = (content: string | Uint8Array, size?: number) => [
  "deck",
  "check",
  file("big.csv", content, size),
];
const spaces = () => Buffer.alloc(300 * MiB, " ");

const REFUSALS: Record<string, () => Promise<string[]> | string[]> = {
  "Word list over 64 MiB": () => ["hangman", "--words", file("big.txt", "", 64 * MiB + 1)],
  "100 misses": () => ["hangman", "--misses", "100"],
  "Deck over 256 MiB": () => check("", 256 * MiB + 1),
  "Deck of 100,001 × 150": () => check(table(100_001, 150)),
  "Deck of 100,001 × 499, all quoted": () => check(table(100_001, 499, '"y"')),
  "Deck of 100,001 items, classic": () => check(`100001\n1\nQ\n${"item y\n".repeat(100_001)}`),
  "Deck of 2,001 questions": () => check(table(100, 2001)),
  "Deck of over 50 million cells": () => check(table(50_001, 1000)),
  "Deck with one line of 255 MiB": () => check(Buffer.alloc(255 * MiB, ",")),
  "Deck with a quotation mark never closed": () => check(`name,Q\n"${"item,y\n".repeat(30e6)}`),
  "Workbook that unzips to 300 MiB": async () => check(await workbook(spaces())),
  "Workbook that unzips to 300 MiB, and says 63": async () =>
    check(await workbook(spaces(), 63 * MiB)),
  "Workbook with a cell at XFD1048576": async () =>
    check(await workbook(sheet(2, 1, '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'))),
  "Workbook of 100,001 × 20": async () => check(await workbook(sheet(100_001, 20))),
  "Leaf file over 512 MiB": () => ["merkle", "root", "--file", file("big.txt", "", 512 * MiB + 1)],
  "10,000,001 leaves in 500 MB": () => [
    "merkle",
    "root",
    "--file",
    file("big.txt", Buffer.alloc(50 * 10_000_001, `${"a".repeat(49)}\n`)),
  ],
  "Link over 8 KiB": () => ["open", `#${"A".repeat(8192)}`],
};

const refusals = [];
for (const [Input, make] of Object.entries(REFUSALS)) {
  if (!wanted.test(Input)) continue;
  const { cpuMs, mb, status, stderr } = await fibber(await make());
  if (status !== 2 || !/limit|1 to 99|at most|quotation mark|cut off/i.test(stderr))
    throw new Error(`${Input} was not refused by its limit: ${stderr}`);
  refusals.push({ Input, "Refused in, CPU s": seconds(cpuMs), "Peak MB": mb });
}
printTable(refusals);

const released = readFileSync("test/released/history-v1.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const steps = readFileSync("data/zoo.txt", "utf8")
  .split("\n")
  .slice(2, 17)
  .map((question, i) => ({ question, answer: i % 3 ? "no" : "yes" }));
const turns = [..."etaoinsrhldc"].map((guess) => ({
  guess,
  pattern: "________",
  families: [900, 400, 200, 90, 40, 20, 9, 4, 2, 1],
}));
/** Rounds of full length: half Hangman, and half Twenty Questions with their lessons. */
const history = (rounds: number) =>
  lines(rounds * 1.5, (i) => {
    const kinds = [
      { ...released[1], turns },
      { ...released[4], steps },
      { ...released[5], deck: "zoo", lesson: { item: `item ${i % 500}`, answers: steps } },
    ];
    return JSON.stringify({ ...kinds[i % 3], id: `${i}` });
  });

const JOBS: [string, number, (size: number) => string[]][] = [
  [
    "Hangman, words in the list",
    500_000,
    (size) => [
      "hangman",
      "--length",
      "5",
      "--misses",
      "5",
      "--words",
      file(
        "w.txt",
        lines(size, (i) => letters(i) + "s".repeat(i % 8)),
      ),
    ],
  ],
  [
    "Merkle root, leaves",
    1_000_000,
    (size) => ["merkle", "root", "--file", file("l.txt", lines(size, String))],
  ],
  [
    "Merkle tree, leaves",
    100_000,
    (size) => ["merkle", "tree", "--file", file("l.txt", lines(size, String))],
  ],
  ["Import, rounds", 10_000, (size) => ["history", "import", file("h.jsonl", history(size))]],
  ["Statistics, rounds", 10_000, () => ["stats"]],
  ["Export, rounds", 10_000, () => ["history", "export", join(scratch, "out.jsonl"), "--force"]],
  ["Twenty Questions, rounds learned from", 10_000, () => ["twenty", "--deck", "zoo"]],
];
const growth = [];
for (const [Job, size, make] of JOBS) {
  if (!wanted.test(Job)) continue;
  const measure = async (scale: number) => {
    const { cpuMs, mb, status, stderr } = await fibber(make(size * scale), {
      input: "e\n",
      env: { FIBBER_HOME: join(scratch, `home${scale}`) },
    });
    if (status !== 0) throw new Error(`${Job}: ${stderr}`);
    return `${seconds(cpuMs)} CPU s, ${mb} MB`;
  };
  growth.push({
    Job,
    Size: size,
    "At that size": await measure(1),
    "At ten times it": await measure(10),
  });
}
printTable(growth);

if (wanted.test("History of 255 MiB")) {
  const rounds = Math.floor((255 * MiB) / (history(100_000).length / 100_000));
  const path = file("h.jsonl", history(rounds).replace('"id":"0"', '"id":"’"'));
  const rows = [];
  for (const args of [
    ["import", path],
    ["import", path],
    ["export", path, "--force"],
  ]) {
    const { cpuMs, mb, status, stdout, stderr } = await fibber(["history", ...args]);
    if (status !== 0) throw new Error(stderr);
    rows.push({ "History of 255 MiB": stdout.trim(), "CPU s": seconds(cpuMs), "Peak MB": mb });
  }
  printTable(rows);
}
