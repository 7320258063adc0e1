/**
 * How long `fibber deck convert` takes to read a deck and write it again, under a 512 MB heap.
 * Usage: npx tsx bench/decks.ts [DECK...]
 */
import { statSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { grouped } from "../src/core/text/phrases.ts";
import type { Deck } from "../src/twenty/rules/deck.ts";
import { writeDeck } from "../src/twenty/rules/formats/write.ts";
import { launchInSmallHeap, scratch } from "./launch.ts";
import { printTable } from "./report.ts";

const SHARES = [0, 0, 0, 0, 0, 1, 1, 1, 0.25, 0.9];
const SIZES = [
  [500, 150, ["txt", "csv", "xlsx"]],
  [5_000, 150, ["txt", "csv", "xlsx"]],
  [10_000, 150, ["xlsx"]],
  [100_000, 500, ["txt", "csv"]],
] as const;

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

async function measure(Deck: string, path: string) {
  const copy = join(scratch, `copy${extname(path)}`);
  const run = await launchInSmallHeap(["deck", "convert", path, copy, "--force"]);
  if (run.status !== 0) throw new Error(`${Deck}: ${run.stderr}`);
  return {
    Deck,
    "File MB": (statSync(path).size / 1e6).toFixed(1),
    "Read and write, CPU s": (run.cpuMs / 1000).toFixed(2),
    "Peak MB": run.mb,
  };
}

const rows = [];
for (const path of process.argv.slice(2)) rows.push(await measure(basename(path), path));
for (const [items, questions, formats] of rows.length > 0 ? [] : SIZES) {
  for (const format of formats) {
    const path = join(scratch, `deck.${format}`);
    writeFileSync(path, (await writeDeck(deckOf(items, questions), path)).bytes);
    rows.push(await measure(`${grouped(items)} × ${questions}, ${format}`, path));
  }
}
printTable(rows);
