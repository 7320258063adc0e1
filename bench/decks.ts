/**
 * How long decks take to read and write, and how soon each limit refuses. Every reading runs in a
 * process of its own with a 512 MB heap. Usage: npx tsx bench/decks.ts [sizes | limits | DECK...]
 */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { strToU8, unzipSync, zipSync } from "fflate";
import { InputError } from "../src/engine/errors.ts";
import { grouped } from "../src/engine/text/phrases.ts";
import type { Deck } from "../src/engine/twenty/deck.ts";
import { readDeck } from "../src/engine/twenty/formats/read.ts";
import { writeDeck } from "../src/engine/twenty/formats/write.ts";
import { peakMegabytes, printTable } from "./report.ts";

const MiB = 2 ** 20;
const SHEET = "xl/worksheets/sheet1.xml";
const SHARES = [0, 0, 0, 0, 0, 1, 1, 1, 0.25, 0.9];
const SIZES = [
  [500, 150, ["txt", "csv", "tsv", "xlsx"]],
  [5_000, 150, ["txt", "csv", "tsv", "xlsx"]],
  [100_000, 80, ["xlsx"]],
  [10_000, 500, ["txt", "csv"]],
  [100_000, 500, ["txt", "csv"]],
] as const;

/** Files that must be refused, each made only when its turn comes. */
const PAST_LIMITS: Record<string, () => string | Uint8Array | Promise<Uint8Array>> = {
  "100,001 items × 499.csv": () => csvOf(100_001, 499, "y"),
  "100,001 items × 499, all quoted.csv": () => csvOf(100_001, 499, '"y"'),
  "2,001 questions.csv": () => csvOf(10, 2_001, "y"),
  "25,001 × 2,000 cells.csv": () => csvOf(25_001, 2_000, "y"),
  "100,001 items.txt": () => `100001\n1\nQ\n${"item y\n".repeat(100_001)}`,
  "257 MiB.csv": () => new Uint8Array(257 * MiB).fill(10),
  "one line of 255 MiB.csv": () => new Uint8Array(255 * MiB).fill(44),
  "a quotation mark never closed.csv": () => `name,Q\n"${"item,y\n".repeat(30e6)}`,
  "unzips to 300 MiB.xlsx": () => workbookOf(new Uint8Array(300 * MiB).fill(32)),
  "unzips to 300 MiB, says 255.xlsx": async () =>
    understate(await workbookOf(new Uint8Array(300 * MiB).fill(32)), 300 * MiB, 255 * MiB),
  "a cell at XFD1048576.xlsx": () =>
    workbookOf(sheetOf(2, 1, '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>')),
  "100,001 items × 20.xlsx": () => workbookOf(sheetOf(100_001, 20)),
  "100,001 items × 150.xlsx": () => workbookOf(sheetOf(100_001, 150)),
};

function deckOf(items: number, questions: number): Deck {
  let state = 1;
  const share = () => {
    state = (state * 48271) % 2147483647;
    return SHARES[state % SHARES.length] as number;
  };
  return {
    questions: Array.from({ length: questions }, (_, i) => `Is question ${i} true of it?`),
    items: Array.from({ length: items }, (_, i) => ({
      // A letter past Latin-1 doubles the size of any string that holds it.
      name: `œuf of item number ${i}`,
      aliases: [],
      weight: 1,
      answers: new Float32Array(questions).map(share),
    })),
  };
}

function csvOf(items: number, questions: number, cell: string): string {
  const header = Array.from({ length: questions }, (_, i) => `,Q${i}`).join("");
  const answers = `,${cell}`.repeat(questions);
  return `name${header}\n${Array.from({ length: items }, (_, i) => `item ${i}${answers}\n`).join("")}`;
}

function sheetOf(items: number, questions: number, lastRow = ""): Uint8Array {
  const text = (value: string) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  const header = Array.from({ length: questions }, (_, i) => text(`Q${i}`)).join("");
  const answers = "<c><v>1</v></c>".repeat(questions);
  const rows = Array.from({ length: items }, (_, i) => `<row>${text(`item ${i}`)}${answers}</row>`);
  const data = `<row>${text("name")}${header}</row>${rows.join("")}${lastRow}`;
  return strToU8(`<worksheet><sheetData>${data}</sheetData></worksheet>`);
}

async function workbookOf(sheet: Uint8Array): Promise<Uint8Array> {
  const { bytes } = await writeDeck(deckOf(1, 1), "small.xlsx");
  return zipSync({ ...unzipSync(bytes), [SHEET]: sheet }, { level: 1 });
}

function understate(zip: Uint8Array, size: number, claim: number): Uint8Array {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  for (let i = 0; i + 4 <= zip.length; i++) {
    if (view.getUint32(i, true) === size) view.setUint32(i, claim, true);
  }
  return zip;
}

/** Runs in the child: one reading or writing, with its CPU time, which a busy machine spares. */
async function measure([job, path = "", items, questions]: string[]): Promise<void> {
  const deck = job === "write" ? deckOf(Number(items), Number(questions)) : undefined;
  const before = process.cpuUsage();
  let result = "read";
  try {
    if (deck) writeFileSync(path, (await writeDeck(deck, path)).bytes);
    else await readDeck(readFileSync(path), "deck");
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    result = error.message.slice(0, 90);
  }
  const { user, system } = process.cpuUsage(before);
  const ms = Math.round((user + system) / 1000);
  console.log(JSON.stringify({ ms, megabytes: peakMegabytes(), result }));
}

function inChild(...job: string[]): { ms: number; megabytes: number; result: string } {
  const node = [...process.execArgv, "--max-old-space-size=512", fileURLToPath(import.meta.url)];
  return JSON.parse(execFileSync(process.execPath, [...node, "child", ...job]).toString());
}

function benchSizes(folder: string): void {
  const rows = SIZES.flatMap(([items, questions, formats]) =>
    formats.map((format) => {
      const path = join(folder, `deck.${format}`);
      const write = inChild("write", path, String(items), String(questions));
      const read = inChild("read", path);
      if (read.result !== "read") throw new Error(read.result);
      return {
        Deck: `${grouped(items)} × ${questions}, ${format}`,
        "File MB": (statSync(path).size / 1e6).toFixed(1),
        "Read CPU ms": read.ms,
        "Read peak MB": read.megabytes,
        "Write CPU ms": write.ms,
        "Write peak MB": write.megabytes,
      };
    }),
  );
  printTable(rows);
}

function rowOf(path: string) {
  const { ms, result } = inChild("read", path);
  return { File: basename(path), "CPU ms": ms, Result: result };
}

async function benchLimits(folder: string): Promise<void> {
  const rows = [];
  for (const [name, make] of Object.entries(PAST_LIMITS)) {
    const path = join(folder, name);
    writeFileSync(path, await make());
    rows.push(rowOf(path));
    rmSync(path);
  }
  printTable(rows);
}

const [mode, ...rest] = process.argv.slice(2);
if (mode === "child") await measure(rest);
else if (mode && mode !== "sizes" && mode !== "limits") printTable([mode, ...rest].map(rowOf));
else {
  const folder = mkdtempSync(join(tmpdir(), "fibber-decks-"));
  try {
    if (mode !== "limits") benchSizes(folder);
    if (mode !== "sizes") await benchLimits(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
