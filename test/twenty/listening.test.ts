import { expect, test } from "vitest";
import { loadDeck } from "../../src/twenty/node/decks.ts";
import { spokenName } from "../../src/twenty/rules/deck.ts";
import { implicationsOf } from "../../src/twenty/rules/smart/implications.ts";
import { playOut } from "../../src/twenty/rules/smart/self-play.ts";

const { deck } = await loadDeck("animals");
const [FEATHERS, BIRD, SHARK] = ["Does it have feathers?", "Is it a bird?", "Is it a shark?"];

/** Each turn of a round as it is heard, with its answer, for a player who agrees with the deck. */
function hear(row: number, seed: string, { accepts = true, turns = 20 } = {}) {
  const answerTo = (q: number) => (deck.items[row].answers[q] > 0.5 ? "yes" : "no");
  return playOut({ deck, seed, turns }, accepts ? row : -1, answerTo).steps.map((step) =>
    "item" in step
      ? { text: `Is it ${spokenName(deck.items.find(({ name }) => name === step.item))}?` }
      : { text: step.question, answer: step.answer },
  );
}

const rowsOf = (kind: string) =>
  [...deck.items.keys()].filter((row) =>
    [deck.items[row].name, ...deck.items[row].kinds].includes(kind),
  );

test.each([
  [FEATHERS, true, BIRD, true],
  [BIRD, true, FEATHERS, true],
  [BIRD, true, "Is it a mammal?", true],
  ["Is it a mammal?", false, "Is it in the cat family?", true],
  ["Is it bigger than a horse?", true, "Is it bigger than a house cat?", true],
  ["Can it fly?", true, BIRD, false],
  [BIRD, true, "Can it fly?", false],
  [FEATHERS, false, SHARK, false],
])("%s %s settles %s: %s", (first, isYes, second, settles) => {
  const implied = implicationsOf(deck)(deck.questions.indexOf(first), isYes);
  expect(implied.includes(deck.questions.indexOf(second))).toBe(settles);
});

test("a coincidence in a small deck settles nothing", () => {
  const items = [0, 0, 1, 1].map((cell) => ({ weight: 1, answers: [cell, cell] }));
  expect(implicationsOf({ questions: ["Red?", "Round?"], items })(0, true)).toEqual([]);
});

test("a yes to feathers is never followed by asking for a bird, nor the reverse", () => {
  const birds = rowsOf("bird").filter((row) => deck.items[row].weight > 8);
  const heard = birds.map((row) =>
    hear(row, `${row}`, { accepts: false }).filter(
      ({ text, answer }) => answer && [FEATHERS, BIRD].includes(text),
    ),
  );
  expect(Math.max(...heard.map((turns) => turns.length))).toBe(1);
});

test("a question and a guess in the same words never run together, in a round of any length", () => {
  const rounds = [...rowsOf("shark"), ...rowsOf("snake").slice(0, 6)].flatMap((row) =>
    [6, 8, 20].map((turns) => hear(row, `${turns}`, { accepts: false, turns })),
  );
  expect(rounds.flat().filter(({ text, answer }) => answer && text === SHARK)).not.toEqual([]);
  for (const turns of rounds) {
    turns.forEach(({ text, answer }, i) => {
      const isAfterGuess = turns.slice(0, i).some((turn) => turn.text === text && !turn.answer);
      expect([text, text === turns[i - 1]?.text || (answer && isAfterGuess)]).not.toContain(true);
    });
  }
});

test.each(["shark", "bird", "fish", "insect", "snake"])("plain %s can still be won", (name) => {
  const row = deck.items.findIndex((item) => item.name === name);
  expect(hear(row, "test").at(-1)).toEqual({ text: `Is it ${spokenName(deck.items[row])}?` });
});

const { deck: people } = await loadDeck("people");
const [FEMALE, MALE] = ["Are they female?", "Are they male?"];

test.each([
  [FEMALE, MALE, true],
  [MALE, FEMALE, true],
  [FEMALE, "Are they known for music?", false],
])("though a job can be anyone's, a yes to %s settles %s: %s", (first, second, settles) => {
  const implied = implicationsOf(people)(people.questions.indexOf(first), true);
  expect(implied.includes(people.questions.indexOf(second))).toBe(settles);
});

test("items that could go either way are no exceptions, but firm ones are", () => {
  const settles = (third: number[]) => {
    const rows = Array.from({ length: 30 }, () => [[1, 0], [0, 1], third]).flat();
    const items = rows.map((answers) => ({ weight: 1, answers }));
    return implicationsOf({ questions: [FEMALE, MALE], items })(0, true).includes(1);
  };
  expect([settles([0.6, 0.4]), settles([0.75, 0.25]), settles([1, 1])]).toEqual([
    true,
    true,
    false,
  ]);
});
