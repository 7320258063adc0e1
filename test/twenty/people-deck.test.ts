import { expect, test } from "vitest";

import { compileFolder } from "../../scripts/deck-source.ts";
import { findItem } from "../../src/twenty/rules/names.ts";
import { shareWithin } from "../../src/twenty/rules/traits.ts";

const { deck, facts } = compileFolder("people");
const cell = (item, fact) => item.answers[facts.findIndex(({ name }) => name === fact)];
const namesOf = (items) => items.map((item) => item.name);
const individuals = deck.items.filter((item) => item.born !== undefined);

test.each([
  ["Cristiano Ronaldo", "from", "portugal", 1],
  ["Cristiano Ronaldo", "from", "spain", 0],
  ["Roger Federer", "from", "germany", 0],
  ["Andy Murray", "from", "uk", 1],
  ["Serena Williams", "sport", "tennis", 1],
  ["Babe Ruth", "sport", "cricket", 0],
  ["Thor", "myth", "greek", 0],
  ["Thor", "myth", "norse", 1],
  ["Bugs Bunny", "creature", "mouse", 0],
  ["Donald Duck", "creature", "bird", 1],
  ["Garfield", "colour", "orange", 1],
  ["Garfield", "colour", "red", 0],
])("%s has %s=%s with a share of %d", (name, trait, value, share) => {
  const held = findItem(deck, name).item.traits[trait];
  const stored = deck.traits.find((it) => it.name === trait);
  expect(shareWithin(stored, held, [value])).toBe(share);
});

test.each([
  ["Batman", "dead", 0],
  ["Elvis", "dead", 1],
  ["Barbie", "muppet", 0],
  ["Kermit", "muppet", 1],
  ["Kermit", "toy", 0],
  ["Mario", "beard", 0],
])("%s answers %s with %d", (name, fact, share) => {
  expect(cell(findItem(deck, name).item, fact)).toBe(share);
});

test("everyone with a year of birth has a country, and is either alive or dead", () => {
  expect(individuals.length).toBeGreaterThan(1500);
  expect(namesOf(individuals.filter((item) => !item.traits?.from))).toEqual([]);
  const unclear = individuals.filter((it) => cell(it, "alive") > 0.5 === cell(it, "dead") > 0.5);
  expect(namesOf(unclear)).toEqual([]);
});

test("no real person is described by looks or villainy", () => {
  const judging = facts.filter(({ question }) => /made-up (character|villain)/.test(question));
  expect(judging.length).toBeGreaterThan(20);
  const judged = individuals.filter((item) => judging.some(({ name }) => cell(item, name) > 0));
  expect(namesOf(judged)).toEqual([]);
});
