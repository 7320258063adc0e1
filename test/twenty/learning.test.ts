import fc from "fast-check";
import { describe, expect, test } from "vitest";

import { LIMITS } from "../../src/core/limits.ts";
import { at } from "../../src/core/lists.ts";
import { seededRandom } from "../../src/core/random.ts";
import { type Deck, type Item, keyOf } from "../../src/twenty/rules/deck.ts";
import type { Lesson } from "../../src/twenty/rules/entries.ts";
import { differences, lessonOf, nearestRival, teach } from "../../src/twenty/rules/learning.ts";
import { replaySmart, viewSmart } from "../../src/twenty/rules/smart/round.ts";
import { playOut } from "../../src/twenty/rules/smart/self-play.ts";
import type { Answer } from "../../src/twenty/rules/steps.ts";

const pets: Deck = {
  questions: ["Fur?", "Flies?", "Swims?"],
  items: [
    { name: "cat", aliases: ["kitty"], weight: 1, answers: [1, 0, 0.25] },
    { name: "crow", aliases: [], weight: 1, answers: [0, 1, 0] },
    { name: "carp", aliases: [], weight: 1, answers: [0, Number.NaN, 1] },
  ],
};

const random = seededRandom("learning");
const large: Deck = {
  questions: Array.from({ length: 40 }, (_, q) => `q${q}`),
  items: Array.from({ length: 100 }, (_, row) => ({
    name: `i${row}`,
    aliases: [],
    weight: 1,
    answers: Array.from({ length: 40 }, () => Number(random() < 0.4)),
  })),
};

function lesson(item: string, answers: Record<string, Answer>): Lesson {
  return {
    item,
    answers: Object.entries(answers).map(([question, answer]) => ({ question, answer })),
  };
}

function cell(deck: Deck, name: string, question: string): number | undefined {
  return deck.items.find((item) => item.name === name)?.answers[deck.questions.indexOf(question)];
}

/** A round by someone who thinks of `item`, and says yes to its cells that equal `yes`. */
function play(deck: Deck, { name, answers }: Item, seed: string, yes = 1) {
  const row = deck.items.findIndex((item) => item.name === name);
  return playOut({ deck, seed }, row, (q) => (answers[q] === yes ? "yes" : "no"));
}

describe("teach", () => {
  test("leaves alone what no lesson touches", () => {
    expect(teach(pets, [])).toBe(pets);
    const before = structuredClone(pets);
    expect(teach(pets, [lesson("cat", { "Swims?": "no" })]).items[1]).toBe(pets.items[1]);
    expect(pets).toEqual(before);
  });

  test("keeps the other taught answers when the deck corrects one", () => {
    const snake = { name: "snake", aliases: [], weight: 1, answers: [Number.NaN, Number.NaN, 1] };
    const edited = { ...pets, items: [...pets.items, snake] };
    const taught = lesson("snake", { "Fur?": "no", "Flies?": "no", "Swims?": "no" });
    const rowOf = (known: boolean) => teach(edited, [{ ...taught, known }]).items[3];
    expect(rowOf(false)).toMatchObject({ weight: 2, answers: Float32Array.of(0, 0, 1) });
    expect(rowOf(true)).toMatchObject({ weight: 2, answers: Float32Array.of(0, 0, 0.67) });
  });

  test("takes the mean of votes, of which the deck has two", () => {
    const taught = teach(pets, [
      lesson(" KITTY", { "swims?": "no", "Gone?": "yes", "Fur?": "unknown" }),
      lesson("carp", { "Flies?": "probably not" }),
    ]);
    expect(taught.questions).toEqual(pets.questions);
    expect(taught.items.map((item) => item.weight)).toEqual([2, 1, 2]);
    expect(cell(taught, "cat", "Swims?")).toBeCloseTo(0.17);
    expect(cell(taught, "cat", "Fur?")).toBe(1);
    expect(cell(taught, "carp", "Flies?")).toBeCloseTo(0.2);
  });

  test("adds an item, and a question that tells it from its rival", () => {
    const contrast = { question: "Barks?", answer: "yes", rival: "cat" } as const;
    const taught = teach(pets, [{ ...lesson("__proto__", { "Fur?": "yes" }), contrast }]);
    expect(taught.items.map(({ name }) => cell(taught, name, "Barks?"))).toEqual([0, NaN, NaN, 1]);
    expect(Array.from(at(taught.items, 3).answers)).toEqual([1, NaN, NaN, 1]);
  });

  test("gives an ordinary deck, whatever the lessons and the order of the rows", () => {
    const names = fc.constantFrom("cat", "Kitty", "crow", "dog", " DOG", "");
    const question = fc.constantFrom("Fur?", "fur?", "Flies?", "Barks?", "barks? ", " ");
    const answer = fc.constantFrom<Answer>("yes", "probably", "unknown", "probably not", "no");
    const contrast = fc.record({ question, answer: fc.constantFrom("yes", "no"), rival: names });
    const lessons = fc.record(
      { item: names, answers: fc.array(fc.record({ question, answer })), contrast },
      { requiredKeys: ["item", "answers"] },
    );
    fc.assert(
      fc.property(fc.array(lessons), (lessons) => {
        const { questions, items } = teach(pets, lessons);
        for (const texts of [questions, items.map((item) => item.name)]) {
          expect(new Set(texts.map(keyOf).filter(Boolean)).size).toBe(texts.length);
        }
        for (const { answers, weight } of items) {
          expect(answers).toHaveLength(questions.length);
          expect(Array.from(answers).some((share) => share < 0 || share > 1)).toBe(false);
          expect(weight).toBeGreaterThan(0);
        }
        const reordered = teach({ ...pets, items: pets.items.toReversed() }, lessons);
        expect(new Set(reordered.items)).toEqual(new Set(items));
      }),
    );
  });

  test("adds no question past the limit", () => {
    const questions = Array.from({ length: LIMITS.deckQuestions }, (_, q) => `q${q}`);
    const items = [{ name: "a", aliases: [], weight: 1, answers: questions.map(() => 0) }];
    const contrast = { question: "One more?", answer: "yes", rival: "a" } as const;
    const taught = teach({ questions, items }, [{ item: "b", answers: [], contrast }]);
    expect([taught.questions.length, taught.items.length]).toEqual([LIMITS.deckQuestions, 2]);
  });

  test("lets many rounds correct a wrong row", () => {
    const lessons = Array(100_000).fill(lesson("crow", { "Fur?": "yes", "Flies?": "no" }));
    expect(cell(teach(pets, lessons.slice(0, 8)), "crow", "Fur?")).toBeGreaterThan(0.5);
    expect(cell(teach(pets, lessons), "crow", "Fur?")).toBe(1);
  });
});

describe("in play", () => {
  const some = large.items.slice(0, 15);

  test("a round of lies does not spoil an item", () => {
    for (const item of some) {
      const lies = lessonOf(play(large, item, "lies", 0).steps, item.name);
      const taught = teach(large, [lies]);
      for (const [q, question] of large.questions.entries()) {
        expect(
          Math.abs((cell(taught, item.name, question) ?? 9) - at(item.answers, q)),
        ).toBeLessThan(0.1);
      }
      expect(viewSmart(play(taught, item, "honest")).status).toBe("guessed");
    }
  });

  test("a new question tells an item from its twin, and is not put about others", () => {
    const twin = at(large.items, 0);
    const item = { ...twin, name: "new", answers: [...Array.from(twin.answers), 1] };
    const contrast = { question: "New?", answer: "yes", rival: twin.name } as const;
    const taught = teach(large, [{ ...lessonOf(play(large, item, "").steps, "new"), contrast }]);
    expect(viewSmart(play(taught, item, "second")).status).toBe("guessed");
    const others = some.slice(1).flatMap((other) => play(taught, other, "second").steps);
    expect(others).not.toContainEqual({ question: "New?", answer: "no" });
  });

  test("a new item is found in the next round, and still after a round of lies", () => {
    for (const item of some) {
      const without = { ...large, items: large.items.filter((other) => other !== item) };
      const first = lessonOf(play(without, item, "first").steps, item.name);
      const taught = teach(without, [first]);
      expect(viewSmart(play(taught, item, "second")).status).toBe("guessed");
      const lies = lessonOf(play(taught, item, "lies", 0).steps, item.name);
      expect(viewSmart(play(teach(without, [first, lies]), item, "third")).status).toBe("guessed");
    }
  });
});

describe("after a round", () => {
  const steps = [
    { question: "Fur?", answer: "yes" },
    { question: "Flies?", answer: "unknown" },
    { item: "cat", right: false },
    { question: "Swims?", answer: "probably" },
  ] as const;

  test("the lesson holds the answers that said something", () => {
    expect(lessonOf(steps, "otter")).toEqual(
      lesson("otter", { "Fur?": "yes", "Swims?": "probably" }),
    );
  });

  test("differences are the clear ones", () => {
    expect(differences(pets, steps, "Kitty")).toEqual([
      { question: "Swims?", answer: "probably", share: 0.25 },
    ]);
    expect(differences(pets, [{ question: "Flies?", answer: "yes" }], "carp")).toEqual([]);
    expect(differences(pets, steps, "otter")).toEqual([]);
  });

  test("the nearest rival may be a rejected guess, but never the item itself", () => {
    const round = replaySmart({ deck: pets, seed: "" }, steps);
    expect(nearestRival(round, "otter")).toBe("cat");
    expect(nearestRival(round, "kitty")).toBe("carp");
    const lone = { ...pets, items: pets.items.slice(0, 1) };
    expect(nearestRival(replaySmart({ deck: lone, seed: "" }, steps), "cat")).toBeUndefined();
  });
});
