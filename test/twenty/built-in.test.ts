import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";

import { compileFolder } from "../../scripts/deck-source.ts";
import { loadDeck } from "../../src/twenty/node/decks.ts";
import { findTwins } from "../../src/twenty/rules/check.ts";
import { spokenName } from "../../src/twenty/rules/deck.ts";
import { lessonOf, teach } from "../../src/twenty/rules/learning.ts";
import { findItem } from "../../src/twenty/rules/names.ts";

describe.each([
  ["animals", 700, 169],
  ["people", 2400, 300],
  ["things", 3500, 220],
])("%s", (name, items, questions) => {
  const { deck, errors } = compileFolder(name);

  test("has its size, with no faulty line, clashing name or twin", () => {
    expect(errors).toEqual([]);
    expect(deck.items.length).toBeGreaterThanOrEqual(items);
    expect(deck.questions.length).toBeGreaterThanOrEqual(questions);
    expect(findTwins(deck)).toEqual([]);
  });

  test("finds each item by its spoken name and by every alias", () => {
    const strays = deck.items.flatMap((item) =>
      [spokenName(item), ...item.aliases].filter((text) => {
        const found = findItem(deck, text);
        return found?.item !== item || !found.exact;
      }),
    );
    expect(strays).toEqual([]);
  });

  test("ships in at most 450 KB", () => {
    expect(gzipSync(readFileSync(`dist/data/${name}.json`)).length).toBeLessThan(450_000);
  });
});

test("the benchmark pairs only questions that the things deck has", async () => {
  const { deck } = await loadDeck("things");
  const pairs = JSON.parse(readFileSync("bench/rated-questions.json", "utf8"));
  expect(deck.questions).toEqual(expect.arrayContaining(Object.keys(pairs)));
});

test.each([
  ["animals", "Labrador", "a Labrador"],
  ["animals", "unicorn", "a unicorn"],
  ["zoo", "otter", "an otter"],
  ["things", "egg", "an egg"],
  ["things", "milk", "milk"],
  ["people", "Marie Curie", "Marie Curie"],
])("in %s, %s is spoken as %s", async (name, typed, spoken) => {
  expect(spokenName(findItem((await loadDeck(name)).deck, typed).item)).toBe(spoken);
});

test("another species is no alias, and a lesson leaves an item's kinds and name alone", async () => {
  const { deck } = await loadDeck("animals");
  expect(findItem(deck, "aardwolf").item.name).toBe("aardwolf");
  const lesson = lessonOf([{ question: "Can it fly?", answer: "yes" }], "Labrador");
  const taught = teach(deck, [lesson]);
  const { item } = findItem(taught, "Labrador");
  expect(taught.wordings?.[0].texts).toContainEqual(expect.any(String));
  expect(item.kinds).toEqual(expect.arrayContaining(["dog", "mammal"]));
  expect(item).toMatchObject({ spoken: "a Labrador", size: 0.85 });
});
