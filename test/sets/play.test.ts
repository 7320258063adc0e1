import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { resume, start } from "../../src/app/library/play.ts";
import { TOPICS } from "../../src/sets/modes/topic-list.ts";
import { setOfTopic } from "../../src/sets/modes/topics.ts";
import { unpackDeck } from "../../src/twenty/rules/packed.ts";

const setOf = (...texts) => ({
  title: "Pets",
  language: "en",
  entries: texts.map((text) => ({ text, clue: "pet" })),
});
/** Every move goes through a save, as it does in the browser. */
const move = (round, type, text = undefined) =>
  resume(JSON.stringify(round)).play({ type, text }).value;
const wordOf = (round) => move(round, "giveUp").view.word;

function playThrough(from, solves) {
  const words = [];
  for (let round = from; ; ) {
    const word = wordOf(round);
    words.push(word);
    const ended = solves(word) ? move(round, "guess", word) : move(round, "giveUp");
    round = move(ended, "next");
    if (!round) return { words, ended };
  }
}

test("each entry comes once, in an order that the seed decides", () => {
  const set = setOf("cat", "dog", "guinea pig", "hen", "rat", "newt");
  const order = (seed) => playThrough(start("set", { seed, set }), () => true).words;
  expect(order("a").toSorted()).toEqual(set.entries.map(({ text }) => text).sort());
  expect(order("a")).toEqual(order("a"));
  expect(order("a")).not.toEqual(order("b"));
});

test("the player sees the clue and the place, and none of the entries", () => {
  const round = start("set", { seed: "a", set: setOf("cat", "dog") });
  expect(round.view).toMatchObject({
    missesLeft: 8,
    moves: ["guess", "hint", "giveUp"],
    set: { clue: "pet", number: 1, of: 2, gallows: false },
  });
  expect(JSON.stringify(round.view)).not.toMatch(/"cat"|"dog"/);
  expect(round.play({ type: "next" }).ok).toBe(false);
});

test("the missed entries can be tried again, as practice, and the result keeps the first score", () => {
  const first = playThrough(
    start("set", { seed: "a", set: setOf("cat", "dog", "hen") }),
    (word) => word !== "dog",
  ).ended;
  expect(first.view.set.summary).toMatchObject({
    missed: ["dog"],
    text: "Pets: 2 of 3 solved\nMissed: dog",
  });
  expect(first.entries()).toMatchObject([{ mode: "set", list: "set:Pets", practice: false }]);
  const { words, ended } = playThrough(move(first, "retryMissed"), () => true);
  expect(words).toEqual(["dog"]);
  expect(ended.view.set.summary.text).toBe(
    "Pets: 2 of 3 solved\nMissed: dog\nTrying the missed ones again: 1 of 1",
  );
  expect(ended.entries()).toMatchObject([{ word: "dog", won: true, practice: true }]);
  expect(ended.play({ type: "retryMissed" }).ok).toBe(false);
});

test("a hint is one letter of the entry, and the result counts it under its own try", () => {
  const today = (round, type, text = undefined) =>
    resume(JSON.stringify(round), { today: "2026-03-09" }).play({ type, text }).value;
  const hinted = today(start("set", { seed: "a", set: setOf("newt") }), "hint");
  expect([..."newt"]).toContain(hinted.view.hint.letter);
  const second = today(today(today(hinted, "hint"), "guess", hinted.view.hint.letter), "hint");
  const retry = today(today(second, "giveUp"), "retryMissed");
  expect(retry.view.hinted).toBe(false);
  const ended = today(today(today(retry, "hint"), "guess", "newt"), "sign", " Sam\n");
  expect(ended.view.set.summary).toMatchObject({ firstScore: "0 of 1", hints: 3 });
  expect(ended.view.set.summary.text.split("\n")).toEqual([
    "Pets: 0 of 1 solved",
    "Sam, 2026-03-09",
    "2 hints: newt",
    "Missed: newt",
    "Trying the missed ones again: 1 of 1",
    "1 hint: newt",
  ]);
});

test("a resumed entry shows its hint until that letter is guessed", () => {
  const hinted = start("set", { seed: "a", set: setOf("Newt") }).play({ type: "hint" }).value;
  const { letter } = hinted.view.hint;
  const hintAfter = (move) => resume(JSON.stringify(hinted.play(move).value)).view.hint;
  expect(resume(JSON.stringify(hinted)).view.hint.letter).toBe(letter);
  expect(hintAfter({ type: "guess", text: letter.toUpperCase() })).toBeUndefined();
  expect(hintAfter({ type: "giveUp" })).toBeUndefined();
});

test("a stored clue that holds its answer is shown without it", () => {
  const set = { ...setOf(), entries: [{ text: "newt", clue: "A newt swims" }] };
  expect(start("set", { seed: "a", set }).view.set.clue).toBe("A … swims");
});

test("a cheating host dodges among the unplayed entries, and still names each once", () => {
  const set = setOf("cat", "dog", "hen", "a b c");
  for (const seed of "abcdef") {
    const named = [];
    for (
      let round = start("set", { seed, set, host: "stingy" });
      round;
      round = move(round, "next")
    ) {
      const hasRival = round.view.candidates > 1;
      round = move(round, "guess", "o");
      if (hasRival) expect(round.view.wrong).toEqual(["o"]);
      round = move(round, "giveUp");
      named.push(round.view.word);
    }
    expect(named.sort()).toEqual(["a b c", "cat", "dog", "hen"]);
  }
});

test.each(TOPICS)("the topic $name has many entries, and no clue holds its answer", (topic) => {
  const set = setOfTopic(topic, unpackDeck(readFileSync(`dist/data/${topic.deck}.json`, "utf8")));
  expect(set.entries.length).toBeGreaterThan(30);
  for (const { text, clue = "no clue" } of set.entries) {
    expect(clue.toLowerCase()).not.toContain(text.toLowerCase());
    // "Deer" is no clue for reindeer.
    expect(text.toLowerCase()).not.toContain(clue.toLowerCase());
  }
  expect(start("set", { seed: "a", set, count: 10 }).view.set.of).toBe(10);
});
