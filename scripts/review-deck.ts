/**
 * Shows a built-in deck's source to a reviewer.
 *
 *   npx tsx scripts/review-deck.ts things                    errors, missing measures, near twins
 *   npx tsx scripts/review-deck.ts things --item apple       an item's whole row
 *   npx tsx scripts/review-deck.ts things --fact round       the items of a fact, by share of yes
 *   npx tsx scripts/review-deck.ts things --file food.txt    any of these, for one file's items
 *
 * Each option can be given several times.
 */
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { keyOf } from "../src/twenty/rules/deck.ts";
import type { SourceItem } from "../src/twenty/rules/source/compile.ts";
import { compileFolder } from "./deck-source.ts";

/** Two items are near twins unless their cells differ by this much, counting only clear gaps. */
const APART = 1;
const CLEAR_GAP = 0.3;

const many = { type: "string", multiple: true, default: [] as string[] } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { item: many, fact: many, file: many },
});
const { facts, sources, errors } = compileFolder(positionals[0] ?? "things");
const files = values.file.map((file) => `${basename(file, ".txt")}.txt:`);
const isChosen = (text: string) => files.length === 0 || files.some((file) => text.includes(file));
const chosen = sources.filter((source) => isChosen(source.place));
const names = (list: SourceItem[]) => list.map(({ item }) => item.name).join(", ");
const percent = (share: number) => `${Math.round(100 * share)}%`;
/** The shares above 0 that some cells hold, from the highest. */
const sharesIn = (cells: number[]) => [...new Set(cells)].filter(Boolean).sort((a, b) => b - a);

for (const text of values.item) showItem(keyOf(text));
for (const fact of values.fact) showFact(fact);
if (values.item.length + values.fact.length === 0) showSummary();

function showItem(key: string): void {
  const exact = sources.filter(({ item }) => [item.name, ...item.aliases].map(keyOf).includes(key));
  const found =
    exact.length > 0 ? exact : chosen.filter(({ item }) => keyOf(item.name).includes(key));
  if (found.length === 0) console.log(`No item is called "${key}".`);
  for (const source of found) {
    const { spoken, weight, kinds = [] } = source.item;
    console.log(`${[spoken, ...kinds].join(" < ")} *${weight} (${source.place})`);
    const cells = Array.from(source.item.answers);
    for (const share of sharesIn(cells)) {
      const held = facts.filter((_, q) => cells[q] === share).map((fact) => fact.name);
      console.log(`  ${percent(share)}: ${held.join(" ")}`);
    }
    if (source.item.traits) console.log(`  ${JSON.stringify(source.item.traits)}`);
  }
}

function showFact(name: string): void {
  const q = facts.findIndex((fact) => fact.name === name);
  console.log(q < 0 ? `No fact is called "${name}".` : `${name}: ${facts[q].question}`);
  for (const share of sharesIn(chosen.map(({ item }) => item.answers[q]))) {
    const held = chosen.filter(({ item }) => item.answers[q] === share);
    console.log(`  ${percent(share)} (${held.length}): ${names(held)}`);
  }
}

function showSummary(): void {
  for (const measure of new Set(chosen.flatMap((source) => source.unmeasured))) {
    const lacking = chosen.filter((source) => source.unmeasured.includes(measure));
    console.log(`No ${measure}, so its rules give no (${lacking.length}): ${names(lacking)}\n`);
  }
  const unused = facts.filter((_, q) => chosen.every(({ item }) => item.answers[q] < 0.5));
  if (unused.length > 0) console.log(`Never yes: ${unused.map(({ name }) => name).join(" ")}\n`);
  const twins = nearTwins();
  for (const twin of twins) console.log(twin);
  const shown = errors.filter(isChosen);
  for (const error of shown) console.log(`Error: ${error}`);
  console.log(
    `${chosen.length} items, ${facts.length} questions, ${twins.length} near twins, ${shown.length} errors`,
  );
  process.exitCode = shown.length > 0 ? 1 : 0;
}

/** Each item that is too like an earlier one, with the nearest such. */
function nearTwins(): string[] {
  return sources.flatMap((source, row) => {
    const [nearest] = sources
      .slice(0, row)
      .filter((other) => distance(source, other) < APART)
      .filter((other) => isChosen(source.place) || isChosen(other.place))
      .sort((a, b) => distance(source, a) - distance(source, b));
    if (!nearest) return [];
    const pair = [source, nearest].map(({ item, place }) => `${item.name} (${place})`);
    const differing = facts
      .filter((_, q) => Math.abs(source.item.answers[q] - nearest.item.answers[q]) >= CLEAR_GAP)
      .map((fact) => fact.name);
    return [`Near twins: ${pair.join(" and ")} differ in ${differing.join(" ") || "nothing"}`];
  });
}

/** The sum of the clear gaps between two rows, counted only as far as `APART`. */
function distance({ item: a }: SourceItem, { item: b }: SourceItem): number {
  let sum = 0;
  for (let q = 0; q < facts.length && sum < APART; q++) {
    const gap = Math.abs(a.answers[q] - b.answers[q]);
    if (gap >= CLEAR_GAP) sum += gap;
  }
  return sum;
}
