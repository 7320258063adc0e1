import fc from "fast-check";
import { expect, test } from "vitest";
import {
  answerClassic,
  findSplit,
  parseClassic,
  sortDeck,
  sortRange,
  startClassic,
  viewClassic,
} from "../../src/app/library/twenty.ts";
import { unwrap } from "../../src/core/errors.ts";
import { loadDeck } from "../../src/twenty/node/decks.ts";
import { findTwins } from "../../src/twenty/rules/check.ts";

const deckOf = (text) => parseClassic(text, "deck").deck;
const small = deckOf(
  "4 3\nMammal?\nMeat?\nFour legs?\nbear y y y\nowl n y n\ndeer y n y\npigeon n n n",
);
const names = (rows) => rows.map((row) => row.name).join(" ");
const play = (deck, answers) =>
  viewClassic(
    [...answers].reduce(
      (round, letter) => unwrap(answerClassic(round, letter === "y" ? "yes" : "no")),
      startClassic(deck),
    ),
  );

test("sortRange is stable, and leaves the other rows alone", () => {
  const rows = [...small.items];
  sortRange(rows, 0, 3, 0);
  expect(names(rows)).toBe("owl bear deer pigeon");
});

test("sortDeck shows each step, and findSplit finds the first yes", () => {
  const steps = [];
  const { items } = sortDeck(small, ({ start, end, question, split }) =>
    steps.push([start, end, question, split]),
  );
  expect(names(items)).toBe("pigeon owl deer bear");
  expect(steps).toEqual([
    [0, 4, 0, 2],
    [0, 2, 1, 1],
    [2, 4, 1, 3],
  ]);
  expect([
    findSplit(items, 0, 4, 0),
    findSplit(items, 0, 2, 0),
    findSplit(items, 2, 4, 0),
    findSplit(items, 1, 1, 0),
  ]).toEqual([2, -1, -1, -1]);
});

test("small and large ranges sort as a stable sort does", () => {
  const law = fc.property(fc.array(fc.nat(7), { maxLength: 150, size: "max" }), (codes) => {
    const items = codes.map((code, i) => ({
      name: `${i}`,
      code,
      answers: [4, 2, 1].map((bit) => (code & bit ? 0.75 : 0.5)),
    }));
    const sorted = sortDeck({ questions: [..."abc"], items }).items;
    expect(sorted).toEqual(items.toSorted((a, b) => a.code - b.code));
    const first = sorted.findIndex((item) => item.code >= 4);
    expect(findSplit(sorted, 0, sorted.length, 0)).toBe(first > 0 ? first : -1);
  });
  fc.assert(law);
});

test("the search names the last row, and is stumped if that is rejected", () => {
  expect(play(small, "ny")).toMatchObject({ status: "guessing", item: "owl" });
  expect(play(small, "nyy")).toMatchObject({ status: "guessed", item: "owl", turns: 3 });
  expect(play(small, "nyn").status).toBe("stumped");
});

test("it asks a question on which all rows agree, and offers twins in turn", () => {
  const twins = deckOf("2 1\nFly?\nbat y\ncrow y");
  expect(
    ["", "n", "y", "yn", "ynn"]
      .map((answers) => play(twins, answers))
      .map((view) => view.item ?? view.status),
  ).toEqual(["asking", "stumped", "bat", "crow", "stumped"]);
  expect(answerClassic(startClassic(twins), "probably")).toMatchObject({ reason: "yes-or-no" });
});

test.each([
  ["zoo", 50, 20],
  ["animals", 400, 100],
])("every item of %s can be found", async (name, items, questions) => {
  const { deck, warnings } = await loadDeck(name);
  expect([warnings, findTwins(deck)]).toEqual([[], []]);
  expect(deck.items.length).toBeGreaterThanOrEqual(items);
  expect(deck.questions.length).toBeGreaterThanOrEqual(questions);
  const start = startClassic(deck);
  for (const item of deck.items) {
    let round = start;
    while (viewClassic(round).status === "asking")
      round = unwrap(answerClassic(round, item.answers[round.question] > 0.5 ? "yes" : "no"));
    expect(viewClassic(round).item).toBe(item.name);
  }
});
