import { expect, test } from "vitest";
import { checkTwenty } from "../../src/check/rules/twenty/check.ts";
import { readDeck } from "../../src/twenty/rules/formats/read.ts";
import { inMemory } from "./in-memory.ts";
import { twenty } from "./students/twenty.mjs";

const DECK = `6
3
Does it fly?
Is it bigger than a bear?
Does it fly at night?
bat y n y
crow y n n
raven y n n
polar bear n y n
bear n n n
fly y y y
`;

async function check(options, own = DECK, given = DECK) {
  const { deck } = await readDeck(Buffer.from(given), "deck.txt");
  return checkTwenty(
    inMemory((print) => twenty(own, print, options)),
    { deck },
  );
}
const faults = async (...args) =>
  (await check(...args)).findings.map(({ kind, item }) => `${kind} ${item}`);

test.each([
  ["plain", {}],
  ["greeting first", { greeting: "Think of a bear, say. Press Enter." }],
  ["asking for its file", { greeting: "Name of the file? ", wants: "data/words.txt" }],
  ["opening with a menu", { greeting: "1) Rules\n2) Play\n3) Quit\n> ", wants: "2" }],
  ["printing the deck first", { printsDeck: true }],
  ["asking for a yes to its guess", { confirms: true }],
  [
    "with a prompt on its own line",
    { ask: (question) => `Q: ${question.toUpperCase()}\nType y or n\n> ` },
  ],
  ["wanting yes, and saying so", { yes: "yes", ask: (question) => `${question} [yes/no] ` }],
  ["wanting yes, and not saying so", { yes: "yes", ask: (question) => question }],
  ["printing the item's row", { name: (item) => `${item} y n y` }],
  [
    "naming another item in passing",
    { name: (item) => `Bear with me... ${item.replace(" ", "_")}!` },
  ],
])("a right program passes: %s", async (_, options) => {
  expect(await check(options)).toEqual({
    findings: [],
    marks: [],
    hasStarted: true,
    summary: "Played 6 of 6 items: 6 ended on the right name.",
  });
});

test("each item that ends on a wrong name is reported, with the answer that rules it out", async () => {
  const { findings } = await check({ fault: "inverts" });
  expect(findings.map(({ kind }) => kind)).toEqual(Array(6).fill("wrong-item"));
  expect(findings[0]).toMatchObject({
    item: "bat",
    typed: ["y", "n"],
    message:
      'With "bat" in mind, it ended on "polar bear". The answer to "Does it fly?" was yes, which rules out "polar bear".',
  });
});

test.each([
  [{ fault: "loses last row" }, ["fly"]],
  [{ fault: "loses last row", confirms: true }, ["fly"]],
  [{ fault: "cuts names", confirms: true }, ["polar bear"]],
  [{ fault: "skips last question" }, ["crow", "raven"]],
  [{ name: (item) => `It is ${item.split(" ").at(-1)}` }, ["polar bear"]],
  [{ name: (item) => `It is ${item.split(" ")[0]}` }, ["polar bear"]],
])("%j is wrong for %j", async (options, items) => {
  expect(await faults(options)).toEqual(items.map((item) => `wrong-item ${item}`));
});

test("a wrong guess is no fault if the program goes on to the right one", async () => {
  expect(await faults({ fault: "skips last question", confirms: true })).toEqual([]);
});

test("a crash is reported once", async () => {
  expect(await faults({ name: (item) => item.x.y })).toEqual(["crash bat"]);
});

test("another deck, or names that are not the deck's, are unreadable", async () => {
  expect(await faults({}, "2\n1\nIs it red?\nrose y\nsky n\n")).toEqual(["unreadable bat"]);
  expect(await faults({ name: (item) => `Number ${item.length}` })).toEqual(["unreadable bat"]);
});

test("a crash on answers that fit no item is found", async () => {
  const deck = "2\n2\nIs it alive?\nDoes it fly?\nbat y y\ndog y n\n";
  expect((await check({}, deck, deck)).findings).toEqual([]);
  expect((await check({ fault: "never stumped" }, deck, deck)).findings).toMatchObject([
    { kind: "crash", message: expect.stringContaining("stumped") },
  ]);
});
