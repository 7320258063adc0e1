import { expect, test } from "vitest";
import { check, unmet } from "./in-memory.ts";

const flags = { skip: ["cheats"] };

test.each([
  ["the misses first", { missesFirst: true }],
  ["no misses", { misses: 7 }],
  ["a banner as long as a word", { askLength: "**** EVIL HANGMAN ****\n------\nWord length: " }],
  ["whether to show the words", { extra: "Show the words? (y/n) " }],
  ["a question without y or n", { extra: "Do you want a running total of the words left?" }],
  ["its file", { greetings: [["Dictionary: ", "data/words.txt"]] }],
  ["its file without the folder", { greetings: [["Which file? ", "words.txt"]] }],
  ["a name, and Enter", { greetings: [["What is your name?"], ["Press Enter to start", ""]] }],
  ["a yes in full", { greetings: [["Ready?", "yes"]] }],
  ["a choice from a menu", { greetings: [["1. How to play\n2. Play\n3. Quit\n> ", "2"]] }],
  ["a letter from a menu", { greetings: [["[Q]uit or [P]lay: ", "P"]] }],
  ["a level", { greetings: [["Enter a number between 1(EASIEST) and 3(HARDEST) : ", "3"]] }],
  ["a level by name", { greetings: [["Difficulty (easy/medium/hard): ", "hard"]] }],
  ["numbers without a word", { askLength: "> ", askMisses: "> " }],
  [
    "unclear numbers, the misses first",
    { askLength: "Longueur? ", askMisses: "Vies? ", missesFirst: true },
  ],
  ["misses that sound like a guess", { askMisses: "Tries (at least one guess): " }],
  ["a length again in other words", { askLengthAgain: "Sorry, try again: " }],
  ["a length again in silence", { askLengthAgain: "" }],
  ["true for another round", { again: "Play again? (true/false)", yes: "true" }],
  ["yes for another round, without saying so", { again: "Another game?", yes: "yes" }],
])("a right program that asks for %s meets every requirement", async (_, options) => {
  expect(await unmet(options, flags)).toEqual({});
});

test("a program that asks nothing is played with the length that it shows", async () => {
  expect(await unmet({ length: 5, misses: 7 }, flags)).toEqual({ "asks-length-again": "unknown" });
});

test("the settings are filled in the command", async () => {
  const options = ([length, misses]) => ({ length: Number(length), misses: Number(misses) });
  const { findings, summary } = await check(options, { ...flags, args: ["{length}", "{misses}"] });
  expect(findings).toEqual([]);
  expect(summary).toContain("4, 5, 6, 7 and 9 letters");
});

test("--input overrides, and gets past what could not be guessed", async () => {
  const options = { greetings: [["Password: ", "swordfish"]] };
  expect(await unmet(options, flags)).toMatchObject([
    { kind: "unreadable", message: expect.stringContaining("--input") },
  ]);
  expect(await unmet(options, { ...flags, input: ["swordfish", "{length}", "{misses}"] })).toEqual(
    {},
  );
  expect(await unmet({}, { ...flags, input: [] })).toMatchObject([{ kind: "unreadable" }]);
});

test("a crash at a line that was only a try is no fault", async () => {
  const options = { askLength: "_ _ _ _\nCombien?", onGuess: () => null.x, ask: "Alors?" };
  expect(await unmet(options, flags)).toMatchObject([{ kind: "unreadable" }]);
});

test("a host that never shows a letter is still found out behind an unclear prompt", async () => {
  const options = { askMisses: "Opportunities: ", fault: "always misses" };
  expect(await unmet(options, flags)).toMatchObject({ consistent: "fail" });
});
