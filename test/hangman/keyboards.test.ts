/** Guesses that cost nothing, because the keys or the board already rule them out. */
import { expect, test } from "vitest";
import { start } from "../../src/app/library/play.ts";
import { unwrap } from "../../src/core/errors.ts";

const roundOn = (words, ...guesses) =>
  guesses.reduce(
    (round, text) => unwrap(round.play({ type: "guess", text })),
    start("hangman", { seed: "s", length: 3, misses: 3 }, { lists: { english: words.split(" ") } }),
  );

test.each([
  ["a word against the pattern", ["c"], "dog", "rules out"],
  ["a word with a shown letter in a blank", ["c"], "coc", "rules out"],
  ["a word with a missed letter", ["z"], "zoo", "rules out"],
  ["an accent that no word has", [], "é", "not in this round's alphabet"],
  ["the same in a word", [], "cét", "not in this round's alphabet"],
  ["a Cyrillic letter that looks Latin", [], "с", "keyboard may be set to another language"],
])("%s is asked again", (_, before, text, message) => {
  expect(roundOn("cat cot", ...before).play({ type: "guess", text })).toMatchObject({
    ok: false,
    message: expect.stringContaining(message),
  });
});

test("a word that could still be the one costs a miss, listed or not", () => {
  expect(roundOn("cat cot", "c", "cut", "cat").view.missesLeft).toBe(1);
});

test("a full-width letter is the plain one, and an accent that the list has is a guess", () => {
  expect([roundOn("cat", "ｃ").view.pattern, roundOn("thé", "É").view.pattern]).toEqual([
    "c__",
    "__é",
  ]);
});
