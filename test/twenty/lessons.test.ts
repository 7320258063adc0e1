/** Which deck a lesson reaches, and how it follows an edit. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { start } from "../../src/app/library/play.ts";
import { unwrap } from "../../src/core/errors.ts";
import { parseExcerpt } from "../../src/core/history/log.ts";
import { changeText, followChange, readNewText } from "../../src/twenty/rules/edits.ts";
import { deckFromRows, rowsOfDeck } from "../../src/twenty/rules/formats/table.ts";
import { teach } from "../../src/twenty/rules/learning.ts";
import { LESSONS, lessonsAbout } from "../../src/twenty/rules/lessons.ts";

const NAME = "file:deck";
const deckOf = (text) =>
  deckFromRows(
    text.split(" / ").map((row) => row.split(",")),
    "deck",
  ).deck;
const pets = deckOf("name,Is it big?,Is it wet? / cat,n,n / dog,y,n / goldfish,n,y");
const planets = deckOf("name,Has it rings?,Is it red? / Saturn,y,n / Mars,n,y");
const taught = (deck, history) =>
  teach(
    deck,
    lessonsAbout(NAME, deck, history).map(({ lesson }) => lesson),
  );
const namesIn = (deck, history) => taught(deck, history).items.map(({ name }) => name);

/** The history after a round in which the player says no to everything, and teaches an item. */
function teaching(item, question, history = []) {
  let round = start("twenty", { seed: "s", deck: NAME }, { decks: { [NAME]: pets }, history });
  while (round.view.answers.length > 0) round = unwrap(round.play({ type: "answer", answer: "n" }));
  round = unwrap(round.play({ type: "reveal", text: item }));
  round = unwrap(round.play({ type: "contrast", question, answer: "y" }));
  return [...history, ...round.record([], { id: item, at: "2026-01-05T12:00:00Z" })];
}
const history = teaching("hamster", "Has it a wheel?");
const released = (entries) => entries.map(({ among, ...entry }) => entry);

describe.each([
  ["a lesson", history],
  ["a lesson of the first release", released(history)],
])("%s", (_, history) => {
  test("reaches its deck with rows and columns added and reordered", () => {
    const grown = deckOf(
      "name,Is it wet?,Loud?,Is it big? / owl,n,y,n / elk,n,y,y / goldfish,y,n,n / ant,n,n,n / dog,n,y,y / eel,y,n,y / cat,n,y,n",
    );
    expect(namesIn(grown, history).at(-1)).toBe("hamster");
  });

  test("gives nothing to an unrelated deck of the same name", () => {
    expect(taught(planets, history)).toEqual(planets);
  });
});

test("a deck with the same questions about other things gets nothing", () => {
  const worlds = deckOf("name,Is it big?,Is it wet? / Saturn,y,n / Earth,n,y");
  expect(taught(worlds, history)).toEqual(worlds);
});

test("an old lesson may have been asked the questions that earlier ones taught", () => {
  const [, first] = released(history);
  const answers = [{ question: "Has it a wheel?", answer: "yes" }];
  const old = [first, { ...first, id: "b", lesson: { item: "gerbil", answers } }];
  expect([namesIn(pets, old).at(-1), taught(planets, old)]).toEqual(["gerbil", planets]);
});

test("a stored lesson that notes its deck's items opens", () => {
  const lines = readFileSync("test/released/lessons-v2.jsonl", "utf8").split("\n");
  const { entries } = parseExcerpt(lines, LESSONS);
  const suns = deckOf("name,Is it big? / Vega,y");
  expect([namesIn(pets, entries).at(-1), namesIn(suns, entries)]).toEqual(["hamster", ["Vega"]]);
});

describe.each([
  ["lessons", history],
  ["lessons of the first release", released(history)],
])("%s follow the editor", (_, history) => {
  /** The taught deck as rows, after some changes. */
  function after(deck, ...changes) {
    let lessons = lessonsAbout(NAME, deck, history);
    for (const change of changes) {
      deck = changeText(change)(deck);
      lessons = lessons.flatMap((entry) => followChange(entry, change, deck) ?? []);
    }
    return rowsOfDeck(taught(deck, lessons));
  }
  const whole = taught(pets, history);

  test("when every question is reworded and every item renamed", () => {
    const changes = [
      ...pets.questions.map((from) => ({ of: "question", from, to: `new ${from}` })),
      ...pets.items.map(({ name }) => ({ of: "item", from: name, to: `new ${name}` })),
    ];
    const expected = changes.reduce((deck, change) => changeText(change)(deck), whole);
    expect(after(pets, ...changes)).toEqual(rowsOfDeck(expected));
  });

  test("when an item that was also taught is renamed or removed", () => {
    const names = (to) => after(whole, { of: "item", from: "hamster", to }).map(([name]) => name);
    expect(names("gerbil")).toEqual(["name", "cat", "dog", "goldfish", "gerbil"]);
    expect(names(undefined)).toEqual(["name", "cat", "dog", "goldfish"]);
  });

  test("when a question that was also taught is removed", () => {
    expect(after(whole, { of: "question", from: "Has it a wheel?" })[0]).not.toContain(
      "Has it a wheel?",
    );
  });

  test("when most items are removed", () => {
    const rows = after(pets, { of: "item", from: "cat" }, { of: "item", from: "dog" });
    expect(rows.map(([name]) => name)).toEqual(["name", "goldfish", "hamster"]);
  });
});

test("a new name may not be blank or another's, but may change its capitals", () => {
  const read = (typed) => readNewText(pets, "item", typed, "cat");
  expect([" ", "Dog", " Cat "].map(read)).toMatchObject([
    { ok: false },
    { ok: false },
    { value: "Cat" },
  ]);
});

test.each(["=1+1", "__proto__", "<img src=x>"])(
  "%s stays that text in history, and as a rejected guess",
  (item) => {
    const lines = teaching(item, "Is it odd?").map((entry) => JSON.stringify(entry));
    const history = parseExcerpt(lines, LESSONS).entries;
    let round = start("twenty", { seed: "s", deck: NAME }, { decks: { [NAME]: pets }, history });
    while (round.view.answers.length > 0)
      round = unwrap(round.play({ type: "answer", answer: "n" }));
    expect(round.view.transcript).toContainEqual({ question: `Is it ${item}?`, answer: "no" });
  },
);
