/** What holds for every deck that is written, and for every file that is read. */

import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/core/errors.ts";
import { tidy } from "../../src/tables/cell-text.ts";
import { csvSheet } from "../../src/tables/csv.ts";
import { type Deck, type Item, keyOf } from "../../src/twenty/rules/deck.ts";
import { readDeck } from "../../src/twenty/rules/formats/read.ts";
import { deckFromRows, rowsOfDeck } from "../../src/twenty/rules/formats/table.ts";
import { writeDeck } from "../../src/twenty/rules/formats/write.ts";
import { PETS, partsOf, sheetOf, zipOf } from "./formats-samples.ts";

const AWKWARD = [
  ...["=1+1", "'=1+1", "'", "-", "@", "+", "__proto__", "<img src=x>", "&amp;", "_x0041_", "sep=;"],
  ...[
    '"',
    ",",
    ";",
    "|",
    "y",
    "n",
    "1",
    "0.5",
    "name",
    "weight",
    "Aliases",
    "notes",
    " ",
    "œ🦊\ufffd",
  ],
];
const texts = fc
  .oneof(
    { weight: 3, arbitrary: fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 3 }) },
    { weight: 1, arbitrary: fc.string({ unit: "binary", maxLength: 4 }) },
  )
  .map(tidy)
  .filter((text) => text !== "");
const yesOrNo = fc.constantFrom(0, 1);
const cells = fc.oneof(yesOrNo, fc.constant(Number.NaN), fc.float({ min: 0, max: 1 }));
const weights = fc.oneof(
  fc.constantFrom(1, 1.125),
  fc.double({ min: 1e-9, max: 1e30, noNaN: true }),
);

function decks(plain: boolean): fc.Arbitrary<Deck> {
  return fc.uniqueArray(texts, { selector: keyOf, maxLength: 4 }).chain((questions) => {
    const length = { minLength: questions.length, maxLength: questions.length };
    const item = fc.record({
      name: texts,
      aliases: fc.array(
        texts.filter((text) => !text.includes("|")),
        { maxLength: plain ? 0 : 2 },
      ),
      weight: plain ? fc.constant(1) : weights,
      answers: fc.array(plain ? yesOrNo : cells, length).map((row) => Float32Array.from(row)),
    });
    return fc
      .uniqueArray(item, { selector: ({ name }) => keyOf(name), minLength: 1, maxLength: 4 })
      .map((items) => ({ questions, items }));
  });
}

function deckWith(item: Partial<Item>): Deck {
  return {
    questions: ["A", "B"],
    items: [{ name: "bat", aliases: [], weight: 1, answers: [1, 0], ...item }],
  };
}

test.each(["a.txt", "a.csv", "a.tsv", "a.XLSX"])("%s reads back as the same deck", async (name) => {
  const law = fc.asyncProperty(decks(name === "a.txt"), async (deck) => {
    const { bytes } = await writeDeck(deck, name);
    expect((await readDeck(bytes, name)).deck).toEqual(deck);
  });
  await fc.assert(law, { numRuns: name === "a.XLSX" ? 40 : 200 });
});

test("rows read back as the same deck", () => {
  const law = fc.property(decks(false), (deck) => {
    expect(deckFromRows(rowsOfDeck(deck), "Editor").deck).toEqual(deck);
  });
  fc.assert(law);
});

test("splits CSV into the cells that an independent writer was given", () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a", \n'), maxLength: 5 });
  const tables = fc.array(fc.array(cell, { minLength: 2, maxLength: 4 }), { minLength: 1 });
  const law = fc.property(tables, fc.boolean(), (table, quotes) => {
    const text = `sep=,\n${stringify(table, { quoted: quotes, quoted_empty: quotes })}`;
    const rows = [];
    csvSheet(text, "a.csv", () => [1]).scan(({ cells }) => void rows.push(cells));
    expect(rows).toEqual(table.filter((cells) => cells.join("").trim() !== ""));
  });
  fc.assert(law, { numRuns: 500 });
});

test("CSV has a BOM for Excel, and guards formulas", async () => {
  const { bytes } = await writeDeck(
    deckWith({ name: "=1+1", answers: [0.1, Number.NaN] }),
    "a.csv",
  );
  expect(Buffer.from(bytes).toString()).toBe("\ufeffname,A,B\r\n'=1+1,0.1,\r\n");
});

test.each<[string, Partial<Item>, string]>([
  ["a.txt", { answers: [0.5, 0.75] }, "2 graded cells"],
  ["a.txt", { answers: [1, Number.NaN] }, "1 unknown cell"],
  ["a.txt", { aliases: ["flittermouse"] }, 'no aliases: they are left out for "bat"'],
  ["a.txt", { weight: 2 }, "no weights"],
  ["a.txt", { name: "bat y" }, '"bat y" looks like an answer'],
  ["a.txt", { name: "fruit\nbat" }, "Line breaks"],
  ["a.xlsx", { name: "fruit\nbat" }, "Line breaks"],
  ["a.csv", { size: 0.1, kinds: ["mammal"] }, "leaves out its sizes and kinds"],
  ["a.xlsx", { legs: 2 }, "leaves out its stored values"],
  ["a.txt", { about: "a flier" }, "leaves out its descriptions"],
  ["a.csv", { aliases: ["a|b"] }, '"a|b" will be read back in parts'],
])("%s warns of what it loses from %j", async (name, item, message) => {
  expect((await writeDeck(deckWith(item), name)).warnings).toEqual([
    expect.stringContaining(message),
  ]);
});

test("refuses to write what could not be read", async () => {
  await expect(writeDeck(deckWith({}), "a.ods")).rejects.toThrow(".csv, .tsv or .xlsx");
  await expect(writeDeck(deckWith({ name: " " }), "a.csv")).rejects.toThrow("name is missing");
  await expect(writeDeck(deckWith({ name: "a".repeat(4e4) }), "a.xlsx")).rejects.toThrow(
    "too long",
  );
});

const edits = fc.array(
  fc.tuple(
    fc.nat(),
    fc.nat(3),
    fc.string({ unit: fc.constantFrom(...'"\n\r,;\t <>/y09\0\xff'), maxLength: 3 }),
  ),
  { minLength: 1, maxLength: 4 },
);

function mutate(text: string, changes: [number, number, string][]): string {
  return changes.reduce((before, [place, cut, added]) => {
    const start = place % (before.length + 1);
    return before.slice(0, start) + added + before.slice(start + cut);
  }, text);
}

const PARTS = partsOf({
  Pets: sheetOf([...PETS, ['<c r="A4" t="s"><v>1</v></c>']]).replace("café", ""),
});
const latin1 = (text: string) => Buffer.from(text, "latin1");

test.each<[string, string, (text: string) => Uint8Array]>([
  ["a.txt", "2\n2\nA?\nB?\nbat y y\npolar bear n y\n", latin1],
  ["a.csv", 'Pets\npet,aliases,weight,"A,\nB",C\nbat,a|b,2,y,0.5\n"c""t",,,n,75%\n', latin1],
  ["archive.xlsx", Buffer.from(zipOf(PARTS)).toString("latin1"), latin1],
  ...Object.entries(PARTS).map(([path, xml]): [string, string, (text: string) => Uint8Array] => [
    path,
    xml,
    (text) => zipOf({ ...PARTS, [path]: text }),
  ]),
])("a damaged %s gives a deck or an InputError", async (name, text, pack) => {
  const law = fc.asyncProperty(edits, async (changes) => {
    const outcome = await readDeck(pack(mutate(text, changes)), name).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
    });
    if (outcome) expect(deckFromRows(rowsOfDeck(outcome.deck), name).deck).toEqual(outcome.deck);
  });
  await fc.assert(law, { numRuns: name in PARTS ? 40 : 400 });
});
