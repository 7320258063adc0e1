import { expect, test } from "vitest";

import { packDeck, unpackDeck } from "../../src/twenty/rules/packed.ts";
import { compileDeck } from "../../src/twenty/rules/source/compile.ts";

const QUESTIONS = `# Comments and blank lines are skipped.

sweet: Is it sweet?
red: Is it red?
big: Is it bigger than a loaf? [size > 30cm]
old: Were they born before 1900? [born < 1900]`;

function compile(items: string, wordings = "") {
  return compileDeck([
    { name: "items.txt", text: items },
    { name: "questions.txt", text: QUESTIONS },
    { name: "wordings.txt", text: wordings },
  ]);
}

const cellsOf = (item) => Array.from(item.answers, (cell: number) => Number(cell.toFixed(2)));

const FOOD = `food: mostly sweet
  fruit *8 size=8cm: sweet; often red
    an apple *16 🍎 "a fruit: round (mostly)" (pippin, eater): usually red
    a marrow *1 size=0.9m: not sweet red
Marie Curie *4 born=1867`;

test("a line inherits from the lines above it, and overrides what it names", () => {
  const { deck, errors } = compile(FOOD);
  expect(errors).toEqual([]);
  expect(deck.items.map((item) => [item.name, item.kinds, cellsOf(item)])).toEqual([
    ["fruit", ["food"], [1, 0.6, 0, 0]],
    ["apple", ["fruit", "food"], [1, 0.9, 0, 0]],
    ["marrow", ["fruit", "food"], [0, 0, 1, 0]],
    ["Marie Curie", [], [0, 0, 0, 1]],
  ]);
  expect(deck.items[1]).toMatchObject({
    spoken: "an apple",
    weight: 16,
    emoji: "🍎",
    about: "a fruit: round (mostly)",
    aliases: ["pippin", "eater"],
    size: 0.08,
  });
  expect(compile(FOOD.replaceAll("\n", "\r\n")).deck).toEqual(deck);
});

test("a rule is graded near its threshold, and gives way to a named fact", () => {
  const sizes = ["9mm", "17cm", "24cm", "30cm", "32cm", "40cm", "50cm", "2km", "2km: rarely big"];
  const { deck } = compile(sizes.map((size, i) => `thing ${i} *1 size=${size}`).join("\n"));
  expect(deck.items.map((item) => cellsOf(item)[2])).toEqual([
    0, 0.1, 0.25, 0.4, 0.6, 0.75, 0.9, 1, 0.1,
  ]);
});

test.each([
  ["jam *1: sweat", 'items.txt:1: "sweat" is not a fact in questions.txt.'],
  ["jam *1: sweet mostly red", 'items.txt:1: put ";" before "mostly".'],
  ["jam *1: red; not red", 'items.txt:1: "red" is named twice.'],
  ["jam *1\n    tart *1", "items.txt:2: indent a line by two spaces more than its kind."],
  ["jam *1\n\ttart *1", "items.txt:2: indent a line by two spaces more than its kind."],
  ["jam *1 size=3in", 'items.txt:1: "3in" is no value for size.'],
  ["jam *1 width=3cm", 'items.txt:1: "width" is no measure.'],
  ["jam *lots: red", "items.txt:1: expected NAME"],
  ["jam *1\na Jam *2", 'items.txt:2: "Jam" already means jam (items.txt:1).'],
  ["jam *1 (jelly)\njelly *2", 'items.txt:1: "jelly" already means jelly (items.txt:2).'],
])("%j is reported with its place", (items, message) => {
  expect(compile(items).errors).toEqual([expect.stringContaining(message)]);
});

test("a deck comes back whole from being packed, with its wordings", () => {
  const { deck } = compile(FOOD, "red or not {apple} [red]: scarlet | <crimson");
  const [, red] = deck.questions;
  expect(deck.wordings).toEqual([
    {
      claim: { any: [red, { not: { among: ["apple"] } }] },
      scope: red,
      texts: ["scarlet", "<crimson"],
    },
  ]);
  expect(compile(FOOD, "{teapot}: brews").errors).toEqual([
    "wordings.txt:1: no item or kind is called teapot.",
  ]);
  expect(unpackDeck(packDeck(deck))).toEqual(deck);
});

function compileWith(items: string, former = "") {
  const traits = `from: Are they from _?
  europe: Europe | European
    spain: Spain | Spanish
    portugal: Portugal
  peru: Peru`;
  const questions = `iberia: Are they from Spain or Portugal? [from = spain | portugal]
europe: Are they from Europe? [from = europe]
two: Do they have two legs? [legs = 2] (after europe)
many: Do they have more than four legs? [legs > 4]`;
  return compileDeck([
    { name: "former.txt", text: former },
    { name: "items.txt", text: items },
    { name: "questions.txt", text: questions },
    { name: "traits.txt", text: traits },
  ]);
}

test("questions are derived from stored values and counts", () => {
  const { deck, errors } = compileWith(`Spaniard legs=2: from=spain
  Ana *1
  Bea *1 legs=4: from=peru; sometimes from=portugal
  Cid *1 legs=5: from=europe
  Dot *1: not from=spain`);
  expect(errors).toEqual([]);
  expect(deck.items.map((item) => [item.traits, item.legs, cellsOf(item)])).toEqual([
    [{ from: { spain: 1 } }, 2, [1, 1, 1, 0]],
    [{ from: { peru: 1, portugal: 0.4 } }, 4, [0.4, 0.4, 0, 0]],
    [{ from: { europe: 1 } }, 5, [0, 1, 0, 1]],
    [undefined, 2, [0, 0, 1, 0]],
  ]);
  expect(deck.after).toEqual({ "Do they have two legs?": "Are they from Europe?" });
  expect(deck.traits[0].values[1]).toEqual({
    name: "spain",
    words: ["Spain", "Spanish"],
    within: ["europe"],
  });
  expect(unpackDeck(packDeck(deck))).toEqual(deck);
});

test.each([
  ["Ana *1: from=spian", "", 'items.txt:1: "spian" is no value of from in traits.txt.'],
  ["Ana *1: plays=golf", "", 'items.txt:1: "plays" is not a trait in traits.txt.'],
  ["Ana *1", "Anna -> Anne", "former.txt:1: expected"],
  ["Ana *1\nBea *1", "Bea -> Ana", 'former.txt:1: "Bea" is still in use.'],
])("%j with former names %j is reported", (items, former, message) => {
  expect(compileWith(items, former).errors).toEqual([expect.stringContaining(message)]);
});

function compileJudged(items: string, rows: string) {
  return compileDeck([
    { name: "items.txt", text: items },
    { name: "judged.tsv", text: `item\tsweet\tred\n${rows}` },
    { name: "questions.txt", text: QUESTIONS },
  ]);
}

test("a judged digit is that many people of nine, beside the tree's narrow facts", () => {
  const { deck, errors } = compileJudged("jam *1: big", "jam\t9\t6");
  expect([errors, cellsOf(deck.items[0])]).toEqual([[], [1, 0.67, 1, 0]]);
});

test.each([
  ["jam *1\ntea *1", "jam\t9\t6", "items.txt:2: tea has no row in judged.tsv."],
  ["jam *1", "jam\t9", "judged.tsv:2: jam needs one digit for each of the 2 facts."],
  ["jam *1", "jam\t9\t", "judged.tsv:2: jam needs one digit for each of the 2 facts."],
  ["jam *1", "jam\t9\t10", "judged.tsv:2: jam needs one digit for each of the 2 facts."],
  ["jam *1", "jam\t9\t6\njam\t1\t1", "judged.tsv:3: jam has a row already."],
  ["jam *1", "jam\t9\t6\ntea\t1\t1", "judged.tsv: tea is not an item."],
  ["jam *1: red", "jam\t9\t6", 'items.txt:1: "red" is judged in judged.tsv.'],
])("%j with the judged rows %j is reported", (items, rows, message) => {
  expect(compileJudged(items, rows).errors).toContain(message);
});
