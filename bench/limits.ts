/** Under a 512 MB heap: how fast each limit refuses, and how time and memory grow below it. */
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { FIBBER, launch, scratch } from "./launch.ts";
import { printTable } from "./report.ts";

const MiB = 2 ** 20;
const fibber = (args: string[], options = {}) =>
  launch(["--max-old-space-size=512", FIBBER, ...args], options);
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

function table(items: number, questions: number): string {
  const row = (i: number) => `item ${i}${",y,n".repeat(questions / 2)}`;
  return `name${lines(questions, (q) => `,Q${q}?`).replaceAll("\n", "")}\n${lines(items, row)}`;
}

async function bomb(): Promise<string> {
  const path = join(scratch, "bomb.xlsx");
  await fibber(["deck", "convert", "zoo", path]);
  const parts = unzipSync(readFileSync(path));
  const sheet = Object.keys(parts).find((name) => name.includes("worksheets/"));
  return file(
    "bomb.xlsx",
    zipSync({ ...parts, [sheet]: Buffer.alloc(1024 * MiB, " ") }, { level: 1 }),
  );
}

const REFUSALS: Record<string, () => Promise<string[]> | string[]> = {
  "Word list over 64 MiB": () => ["hangman", "--words", file("big.txt", "", 64 * MiB + 1)],
  "100 misses": () => ["hangman", "--misses", "100"],
  "Deck over 256 MiB": () => ["deck", "check", file("big.csv", "", 256 * MiB + 1)],
  "100,001 items": () => ["deck", "check", file("big.csv", table(100_001, 150))],
  "2,002 questions": () => ["deck", "check", file("big.csv", table(100, 2002))],
  "Over 50 million cells": () => ["deck", "check", file("big.csv", table(50_001, 1000))],
  "Workbook that unzips to 1 GiB": async () => ["deck", "check", await bomb()],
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
  const { ms, mb, status, stderr } = await fibber(await make());
  if (status !== 2 || !/limit|1 to 99|at most/i.test(stderr))
    throw new Error(`${Input} was not refused by its limit: ${stderr}`);
  refusals.push({ Input, "Refused in, s": (ms / 1000).toFixed(2), "Peak MB": mb });
}
printTable(refusals);

const released = readFileSync("test/history/released-v1.jsonl", "utf8")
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
  const measure = async (scale: number) => {
    const { ms, mb, status, stderr } = await fibber(make(size * scale), {
      input: "e\n",
      env: { FIBBER_HOME: join(scratch, `home${scale}`) },
    });
    if (status !== 0) throw new Error(`${Job}: ${stderr}`);
    return `${(ms / 1000).toFixed(2)} s, ${mb} MB`;
  };
  growth.push({
    Job,
    Size: size,
    "At that size": await measure(1),
    "At ten times it": await measure(10),
  });
}
printTable(growth);
