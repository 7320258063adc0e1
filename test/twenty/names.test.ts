import fc from "fast-check";
import { expect, test } from "vitest";

import { type Deck, keyOf } from "../../src/twenty/rules/deck.ts";
import { findItem } from "../../src/twenty/rules/names.ts";

/** A deck of names, each followed by its aliases. */
function deckOf(rows: readonly string[][]): Deck {
  const items = rows.map(([name = "", ...aliases]) => ({ name, aliases, weight: 1, answers: [] }));
  return { questions: [], items };
}

const deck = deckOf(
  `cat|kitty, mouse, polar bear, wolf, butterfly, fox, ox, goose, octopus, horse, ass, emu,
   Pallas's cat, jalapeño, ladybird, elephant, scissors, The Beatles, __proto__, कल, C++, mole, ant`
    .split(/,\s+/)
    .map((row) => row.split("|")),
);

test.each([
  [" CAT ", "cat"],
  ["a cat", "cat"],
  ["the cats!", "cat"],
  ["kitties", "cat"],
  ["mice", "mouse"],
  ["Polar-Bears", "polar bear"],
  ["polarbear", "polar bear"],
  ["lady bird", "ladybird"],
  ["wolves", "wolf"],
  ["butterflies", "butterfly"],
  ["foxes", "fox"],
  ["oxen", "ox"],
  ["geese", "goose"],
  ["emus", "emu"],
  ["octopi", "octopus"],
  ["octopuses", "octopus"],
  ["horses", "horse"],
  ["asses", "ass"],
  ["an ant", "ant"],
  ["pallas’s cat", "Pallas's cat"],
  ["jalapeno", "jalapeño"],
  ["scissor", "scissors"],
  ["beatles", "The Beatles"],
  ["__proto__", "__proto__"],
])("%j is surely %s", (typed, name) => {
  expect(findItem(deck, typed)).toMatchObject({ item: { name }, exact: true });
});

test.each([
  ["elefant", "elephant"],
  ["an elephnat", "elephant"],
  ["buterflies", "butterfly"],
  ["moose", "mouse"],
  ["vole", "mole"],
  ["bass", "ass"],
])("%j may be %s", (typed, name) => {
  expect(findItem(deck, typed)).toMatchObject({ item: { name }, exact: false });
});

test("a proper name is not surely its plural or its singular, but a breed is", () => {
  const { items } = deckOf([["Adam"], ["Serena Williams", "Williams"], ["Labrador"]]);
  const spoken = ["Adam", "Serena Williams", "a Labrador"];
  const named = { questions: [], items: items.map((item, i) => ({ ...item, spoken: spoken[i] })) };
  const found = ["Adams", "adam!", "William", "williams.", "labradors"].map((typed) => {
    const { item, exact } = findItem(named, typed);
    return [item.name, exact];
  });
  expect(found).toEqual([
    ["Adam", false],
    ["Adam", true],
    ["Serena Williams", false],
    ["Serena Williams", true],
    ["Labrador", true],
  ]);
});

test.each(["bat", "rat", "giraffe", "bear", "", " ", "?", "a", "C", "काल", "constructor"])(
  "%j is none of the items",
  (typed) => {
    expect(findItem(deck, typed)).toBeUndefined();
  },
);

test("every item is found by its own name, however like another's it is", () => {
  const name = fc
    .string({ unit: fc.constantFrom(..."aeés -"), minLength: 1 })
    .filter((text) => text.trim() !== "");
  fc.assert(
    fc.property(fc.uniqueArray(name, { selector: keyOf }), (names) => {
      const alike = deckOf(names.map((name) => [name]));
      for (const item of alike.items) {
        expect(findItem(alike, item.name)).toEqual({ item, exact: true });
      }
    }),
  );
});
