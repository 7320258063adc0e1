import fc from "fast-check";
import { expect, test } from "vitest";
import { unwrap } from "../../src/engine/errors.ts";
import { readAnswer } from "../../src/engine/twenty/answers.ts";
import {
  askQuestion,
  findGuess,
  findQuestions,
  giveUp,
  guessItem,
  startAsk,
  viewAsk,
} from "../../src/engine/twenty/ask.ts";
import { loadDeck } from "../../src/node/decks.ts";

const { deck } = await loadDeck("animals");
const start = (host, seed = "s") => startAsk({ deck, host, seed });

test("the item named at the end fits every answer, under either host", () => {
  const law = fc.property(
    fc.constantFrom("fair", "greedy"),
    fc.string(),
    fc.shuffledSubarray(deck.questions, { minLength: 20, maxLength: 20 }),
    (host, seed, questions) => {
      const view = viewAsk(
        questions.reduce(
          (round, question) => unwrap(askQuestion(round, question)),
          start(host, seed),
        ),
      );
      const { answers } = deck.items.find(({ name }) => name === view.item);
      expect(view.status).toBe("lost");
      for (const { question, answer } of view.steps) {
        expect(["yes", "probably"].includes(answer)).toBe(
          answers[deck.questions.indexOf(question)] > 0.5,
        );
      }
    },
  );
  fc.assert(law, { numRuns: 40 });
});

test("a fair host admits its item, and a greedy one denies it while it can", () => {
  const { item } = viewAsk(giveUp(start("fair")));
  expect(viewAsk(unwrap(guessItem(start("fair"), item.toUpperCase()))).status).toBe("won");
  const denied = unwrap(guessItem(start("greedy"), item));
  expect(viewAsk(denied)).toEqual({
    status: "playing",
    steps: [{ item, right: false }],
    turnsLeft: 19,
  });
  expect([guessItem(denied, item).reason, guessItem(denied, "teapot").reason]).toEqual([
    "repeated",
    "unknown",
  ]);
});

test.each([
  ["stripe", "Does it have stripes?"],
  ["can it fly", "Can it fly?"],
  ["FEATHER", "Does it have feathers?"],
  ["is it a bird?", "Is it a bird?"],
])("%j finds its question first", (typed, question) => {
  expect(findQuestions(start("fair"), typed)[0]).toBe(question);
  expect(findQuestions(unwrap(askQuestion(start("fair"), question)), typed)).not.toContain(
    question,
  );
});

test("answers are understood in any case, and nonsense is not", () => {
  expect(
    ["Y", "yes", " No ", "Probably  not", "?", "don’t know", "banana"].map(
      (typed) => readAnswer(typed).value,
    ),
  ).toEqual(["yes", "yes", "no", "probably not", "unknown", "unknown", undefined]);
});

test("a guess may be put as a question, and then finds no others by its small words", () => {
  expect([
    findGuess(start("fair"), "Is it an otter?").item.name,
    findQuestions(start("fair"), "Is it an otter?"),
  ]).toEqual(["otter", []]);
});
