import { expect, test } from "vitest";
import { resume, start } from "../../src/app/library/play.ts";
import { unwrap } from "../../src/core/errors.ts";
import { loadDeck } from "../../src/twenty/node/decks.ts";
import { startSmart } from "../../src/twenty/rules/smart/round.ts";
import { playOut } from "../../src/twenty/rules/smart/self-play.ts";

const decks = {
  animals: (await loadDeck("animals")).deck,
  people: (await loadDeck("people")).deck,
};
const PRIMATE = "Is it a primate, like a monkey or an ape?";
const rowOf = (deck, name) => deck.items.find((item) => item.name === name);
const truth = (deck, name, q) => (rowOf(deck, name).answers[q] > 0.5 ? "yes" : "no");

/** Every view of a round in which each guess is wrong, from some earlier steps on. */
function viewsOf(deck: string, answerTo: (q: number) => string, steps = [], seed = "test") {
  const saved = JSON.parse(JSON.stringify(start("twenty", { seed, deck }, { decks })));
  let round = resume({ ...saved, round: { ...saved.round, steps } }, { decks });
  const views = [round.view];
  while (round.view.answers.length > 0) {
    const { status, question } = round.view;
    const asked = () => answerTo(decks[deck].questions.indexOf(question));
    const answer = status === "asking" ? asked() : status === "pleading" ? "yes" : "no";
    round = unwrap(round.play({ type: "answer", answer }));
    views.push(round.view);
  }
  return views;
}

test("a guess of monkey after a no to primates says which answer it doubts", () => {
  const monkey = (q) => truth(decks.animals, "monkey", q);
  const others = decks.animals.questions
    .map((question, q) => ({ question, answer: monkey(q) }))
    .filter(({ question, answer }) => question !== PRIMATE && answer === "yes");
  const steps = [{ question: PRIMATE, answer: "no" }, ...others.slice(-14)];
  const guess = viewsOf("animals", monkey, steps).find((view) => view.item?.name === "monkey");
  expect(guess.remark).toBe(`You said no to “${PRIMATE}”, but I wonder.`);
});

test("a player who agrees with the deck is not doubted on the way to their item", () => {
  const views = viewsOf("animals", (q) => truth(decks.animals, "giraffe", q));
  const upTo = views.slice(0, views.findIndex((view) => view.item?.name === "giraffe") + 1);
  expect(upTo.length).toBeGreaterThan(3);
  expect(upTo.filter((view) => view.remark || view.isAtALoss)).toEqual([]);
});

test("a later year of birth follows a yes to an earlier one only with a word of doubt", () => {
  const { people } = decks;
  const born = (year) => people.questions.find((text) => text.includes(`born before ${year}`));
  const steps = [{ question: born(1970), answer: "yes" }];
  const later = ["Taylor Swift", "Billie Eilish", "Kylian Mbappé", "Tom Hanks"]
    .flatMap((name) => viewsOf("people", (q) => truth(people, name, q), steps))
    .filter(({ question }) => [born(1985), born(1995)].includes(question));
  expect(later).not.toEqual([]);
  for (const { remark } of later) expect(remark).toMatch(/^You said /);
});

test("of a creature that is not in the deck, it soon admits that nothing fits", () => {
  const steps = ["Is it a mammal?", "Does it have feathers?", "Does it have tentacles?"].map(
    (question) => ({ question, answer: "yes" }),
  );
  const views = viewsOf("animals", (q) => truth(decks.animals, "dog", q), steps);
  const admission = views.find((view) => view.isAtALoss);
  expect(admission.steps.length).toBeLessThan(10);
  expect(admission.moves).toContain("giveUp");
});

test("of a real person, it asks when they were born only once it knows that they are real", () => {
  const { people } = decks;
  const real = people.questions.findIndex((text) => text.startsWith("Are they real"));
  const rounds = ["Marie Curie", "Pelé", "Taylor Swift"].flatMap((name) =>
    ["a", "b"].map((seed) => playOut({ deck: people, seed }, -1, (q) => truth(people, name, q))),
  );
  for (const { answers } of rounds) {
    const asked = [...answers.keys()];
    const birth = asked.findIndex((q) => /born before/.test(people.questions[q]));
    const earlier = asked.slice(0, birth);
    expect(birth).toBeGreaterThan(0);
    expect(
      earlier.some(
        (q) => q === real || (/real person/.test(people.questions[q]) && answers.get(q) === "yes"),
      ),
    ).toBe(true);
  }
});

test("a question that waits for another is asked only after it", () => {
  const items = Array.from({ length: 16 }, (_, row) => ({
    name: `person ${row}`,
    aliases: [],
    weight: 1,
    answers: [Number(row > 0), Number(row > 7)],
  }));
  const deck = { questions: ["Real?", "Old?"], items };
  expect(startSmart({ deck, seed: "" }).next).toEqual({ question: 1 });
  const waiting = { ...deck, after: { "Old?": "Real?" } };
  const { steps } = playOut({ deck: waiting, seed: "" }, 15, () => "yes");
  expect(steps.slice(0, 2).map((step) => step.question)).toEqual(["Real?", "Old?"]);
});
