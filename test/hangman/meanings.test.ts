import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadWords, meaningOf } from "../../src/hangman/node/words.ts";
import { player } from "../support/fibber.ts";

const lines = readFileSync("dist/data/meanings.txt", "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split("|"));

test("95% of the built-in words have a meaning", () => {
  const list = loadWords();
  const words = list.lengths.flatMap((length) => list.words(length));
  const known = new Set(lines.flatMap(([forms]) => forms.split(" ")));
  expect(words.filter((word) => known.has(word)).length / words.length).toBeGreaterThan(0.95);
});

test.each([
  ["otter", /^freshwater carnivorous mammal/],
  ["goads", /^\(from “goad”\) /],
  ["was", /^\(from “be”\) /],
  ["job", /^the principal activity/],
  ["screw", /fastener|turn|machine/],
  ["fairy", /magical/],
  ["pansy", /plant/],
  ["peach", /fruit/],
])("%s has its plain meaning", (word, meaning) => expect(meaningOf(word)).toMatch(meaning));

test.each(
  Object.entries({
    hoping: "hope",
    hopping: "hop",
    coded: "code",
    mares: "mare",
    cutest: "cute",
    singed: "singe",
    boxes: "box",
    sings: "sing",
    dined: "dine",
  }),
)("%s is a form of %s", (word, headword) => {
  expect(lines.find(([forms]) => forms.split(" ").includes(word))[1]).toMatch(
    new RegExp(`^(${headword}|${word})$`),
  );
});

test.each(["zzzz", "ott", "", ".*"])("%j has none", (word) => expect(meaningOf(word)).toBeNull());

test("no meaning is coarse", () => {
  const blocked = new Set(
    readFileSync("data/blocked-words.txt", "utf8").replace(/^#.*/gm, "").match(/\w+/g),
  );
  const coarse = lines.filter(
    ([, , text]) =>
      /offensive term|ethnic slur|obscene term|intercourse|\bgenital/.test(text) ||
      text.split(/\W+/).some((word) => blocked.has(word)),
  );
  expect(coarse).toEqual([]);
});

test("a round on the built-in list ends with the meaning, and one on another list does not", () => {
  const me = player();
  const end = (command) =>
    me.json(command, ["/giveup"]).events.find(({ event }) => event === "end");
  const { word, meaning } = end("hangman --daily 2026-01-02");
  expect([meaning, typeof meaning]).toEqual([meaningOf(word), "string"]);
  expect(
    end(`hangman --words ${me.file("w.txt", "otter")} --length 5 --misses 1`).meaning,
  ).toBeNull();
  expect(readFileSync("dist/data/licences.txt", "utf8")).toContain("Princeton University");
});
