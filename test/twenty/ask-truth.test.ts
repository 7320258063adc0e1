import { expect, test } from "vitest";
import { unwrap } from "../../src/core/errors.ts";
import { startMode } from "../../src/core/modes/round.ts";
import { resultOf } from "../../src/friends/modes/secrets.ts";
import { ask } from "../../src/twenty/modes/ask.ts";
import { loadDeck } from "../../src/twenty/node/decks.ts";

const own = {
  questions: ["Is it a toy or a puppet?", "Is it made by people?", "Does it hunt?"],
  items: Object.entries({ yoyo: [1, 1, 0], fox: [0, 0, 1], moss: [0, Number.NaN, 0] }).map(
    ([name, answers]) => ({ name, aliases: [], weight: 1, answers }),
  ),
};
const decks = { own };
for (const name of ["animals", "things", "people", "zoo"])
  decks[name] = (await loadDeck(name)).deck;

const begun = (deck, item) =>
  startMode(ask, { seed: "s", deck, item }, { decks, today: "2026-06-01" });
const said = (round, ...lines) =>
  lines.reduce((it, text) => unwrap(it.play({ type: "say", text })), round);

test.each([
  ["people", "Batman", "is he dead", "unknown"],
  ["animals", "penguin", "can it walk on land", "yes"],
  ["people", "Thor", "is he a greek god", "no"],
  ["people", "Zeus", "is he a greek god", "yes"],
  ["people", "Barbie", "is she a muppet", "no"],
  ["things", "apple", "is it a tree", "no"],
  ["things", "apple", "does it grow on a tree", "yes"],
  ["things", "banana", "is it made of gold", "no"],
  ["things", "washing machine", "does it need petrol", "no"],
  ["animals", "dog", "does it eat meat", "yes"],
  ["zoo", "dog", "does it eat meat", "yes"],
  ["zoo", "cow", "does it eat meat", "unknown"],
  ["animals", "cow", "does it live in england", "yes"],
  ["animals", "mosquito", "does it eat people", "no"],
  ["people", "Harry Potter", "is he under 30", "unknown"],
  ["animals", "dog", "does it bark", "yes"],
  ["animals", "cat", "does it bark", "no"],
  ["animals", "horse", "does it have teeth", "yes"],
  ["animals", "pigeon", "does it have teeth", "no"],
  ["animals", "cat", "is it smaller than a cat", "no"],
  ["animals", "snake", "does it have fewer than two legs", "yes"],
  ["animals", "spider", "does it have six legs", "no"],
  ["animals", "penguin", "is it a flightless bird", "yes"],
  ["animals", "duck", "does it quack", "yes"],
  ["things", "bicycle", "does it have more than 2 wheels", "no"],
  ["things", "Eiffel Tower", "is it a tower", expect.not.stringMatching(/no$/)],
  ["people", "Cristiano Ronaldo", "is he spanish", "no"],
  ["people", "Cristiano Ronaldo", "is he portuguese", "yes"],
  ["people", "Serena Williams", "does she play badminton", "no"],
  ["people", "Albert Einstein", "was he born in america", "unknown"],
  ["people", "Tom Hanks", "does he wear a hat", "unknown"],
  ["people", "Steve Jobs", "did he die after 2000", "yes"],
  ["people", "Taylor Swift", "did she die before 2000", "no"],
  ["people", "Isaac Newton", "was he alive in the 20th century", "no"],
  ["people", "Marilyn Monroe", "did she live to be 70", "no"],
  ["people", "Nelson Mandela", "did he die young", "no"],
  ["people", "Julius Caesar", "did he live before christ", "yes"],
  ["things", "ice cream", "is it frozen", "yes"],
  ["things", "Frozen", "is it frozen", "yes"],
  ["people", "Shrek", "is he green", "yes"],
])("in %s, of %s, %j gets %s", (deck, item, text, yours) => {
  expect(said(begun(deck, item), text).view.yours).toEqual(yours);
});

test.each([
  ["the same", "is it man-made", "yes", "no"],
  ["narrower", "is it a puppet", "unknown", "no"],
  ["the opposite", "is it natural", "no", "yes"],
  ["broader", "does it eat meat", "unknown", "yes"],
])(
  "in a player's own deck, a question that is %s says only what follows",
  (_, text, ...answers) => {
    const views = ["yoyo", "fox"].map((item) => said(begun("own", item), text).view);
    expect(views.map(({ yours }) => yours)).toEqual(answers);
    expect(views.map(({ turnsLeft }) => turnsLeft)).toEqual([19, 19]);
  },
);

test("a blank cell is unknown whichever way round it is asked", () => {
  for (const text of ["is it man-made", "is it natural"])
    expect(said(begun("own", "moss"), text).view.yours).toBe("unknown");
});

test("a related question is offered free", () => {
  const { view } = said(begun("things", "sofa"), "is it cosy");
  expect(view).toMatchObject({ turnsLeft: 20, offers: expect.arrayContaining(["Is it soft?"]) });
  expect(view.yours).toBeUndefined();
});

test("a tiger is a cat, but that is not exact enough", () => {
  expect(said(begun("animals", "tiger"), "is it a cat").view).toMatchObject({
    status: "playing",
    yours: "yes",
    remark: "But be more exact.",
  });
  expect(said(begun("animals", "cat"), "is it a cat").view.status).toBe("won");
});

test("what follows from earlier answers, or holds of the whole deck, is answered free", () => {
  const round = said(begun("animals", "horse"), "is it a mammal");
  for (const [text, yours] of [
    ["is it a mammal or a bird", "yes"],
    ["is it cold-blooded", "no"],
    ["is it a plant", "no"],
  ])
    expect(said(round, text).view).toMatchObject({ yours, turnsLeft: 19, reply: { isFree: true } });
});

test("two questions joined get one answer, and tell neither fact", () => {
  const round = said(begun("animals", "duck"), "is it a mammal or a bird");
  expect(round.view.steps).toEqual([{ question: "Is it a mammal or a bird?", answer: "yes" }]);
  expect(said(round, "is it a mammal").view).toMatchObject({ yours: "no", turnsLeft: 18 });
});

test("no turn goes on a fact that is known already, or that cannot answer", () => {
  const toy = said(begun("own", "yoyo"), "Is it a toy or a puppet?");
  expect(toy.play({ type: "say", text: "is it a puppet" }).reason).toBe("unknown");
  const real = said(begun("people", "Tom Hanks"), "is he real");
  expect(real.play({ type: "say", text: "does he wear a helmet" }).reason).toBe("unknown");
});

test("the transcript and a challenge's result have the player's own questions", () => {
  const { view } = said(begun("own", "yoyo"), "is it natural??", "is it a puppet", "yoyo");
  expect(view.transcript).toEqual([
    { question: "Is it natural?", answer: "no", note: "In my deck: Is it made by people? Yes." },
    {
      question: "Is it a puppet?",
      answer: "don't know",
      note: "I only know this: Is it a toy or a puppet? Yes.",
    },
    { question: "Is it yoyo?", answer: "yes" },
  ]);
  expect(view.steps[0]).toEqual({ question: "Is it made by people?", answer: "yes" });
  expect(resultOf("a", view).turns[0]).toEqual(["Is it natural?", "no"]);
});

test.each(["say", "guess"])("%s refuses a line over the limit, and names it", (type) => {
  for (const text of ["?".repeat(80_000), "é".repeat(4097)])
    expect(begun("animals", "cat").play({ type, text }).message).toContain("the limit is 8 KiB");
});
