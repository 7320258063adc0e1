import { describe, expect, test } from "vitest";
import { unwrap } from "../../src/core/errors.ts";
import { startMode } from "../../src/core/modes/round.ts";
import { resultOf } from "../../src/friends/modes/secrets.ts";
import { ask } from "../../src/twenty/modes/ask.ts";
import { loadDeck } from "../../src/twenty/node/decks.ts";

const deckOf = (questions, rows) => ({
  questions,
  items: Object.entries(rows).map(([name, answers]) => ({ name, aliases: [], weight: 1, answers })),
});
const decks = {
  own: deckOf(["Is it a toy or a puppet?", "Is it made by people?", "Does it hunt?"], {
    yoyo: [1, 1, 0],
    fox: [0, 0, 1],
    moss: [0, Number.NaN, 0],
  }),
  sizes: deckOf(["Is it bigger than a car?", "Do you throw it?"], { apple: [0, 0], lorry: [1, 0] }),
};
for (const name of ["animals", "things", "people", "zoo"])
  decks[name] = (await loadDeck(name)).deck;

const begun = (deck, item) =>
  startMode(ask, { seed: "s", deck, item }, { decks, today: "2026-06-01" });
const said = (round, ...lines) =>
  lines.reduce((it, text) => unwrap(it.play({ type: "say", text })), round);

/** The answer to a first question. `unknown` covers offers and refusals too. */
function answerTo(deck, item, text) {
  const next = begun(deck, item).play({ type: "say", text });
  return (next.ok && next.value.view.yours) || "unknown";
}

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
  ["people", "Albert Einstein", "was he born in america", "no"],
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
  expect(answerTo(deck, item, text)).toEqual(yours);
});

/** Kinds of false answer. Each row is a deck, a secret, a question and its answer. */
const FAULTS = {
  "a comparison keeps its order, and a verb its subject": [
    ["animals", "elephant", "is a horse bigger than it", "no"],
    ["animals", "elephant", "am i smaller than it", "yes"],
    ["animals", "elephant", "does a cow weigh more than it", "no"],
    ["animals", "cheetah", "can i outrun it", "no"],
    ["sizes", "apple", "is a car bigger than it", "unknown"],
    ["sizes", "lorry", "is a car bigger than it", "no"],
    ["animals", "zebra", "does a lion eat it", "yes"],
    ["animals", "zebra", "does it eat lions", "no"],
    ["animals", "crocodile", "is it afraid of me", "unknown"],
    ["things", "tree", "is wood made of it", "unknown"],
    ["things", "Paris", "can you fly there", "unknown"],
    ["people", "Joe Biden", "is obama older than him", "unknown"],
  ],
  "to be from a country is not to have been born, lived or been there": [
    ["people", "Charles III", "has he been to america", "unknown"],
    ["people", "Charles III", "was he born in britain", "yes"],
    ["people", "Charles III", "was he born in japan", "no"],
    ["people", "Florence Nightingale", "was she born in italy", "yes"],
    ["people", "Florence Nightingale", "was she born in england", "unknown"],
    ["people", "Freddie Mercury", "was he born in africa", "yes"],
    ["people", "Lionel Messi", "does he live in argentina", "unknown"],
    ["people", "Lionel Messi", "does he work in america", "unknown"],
  ],
  "not to be known for something is not never to have done it": [
    ["people", "Donald Trump", "has he written a book", "unknown"],
    ["people", "Donald Trump", "does he play golf", "yes"],
    ["people", "Donald Trump", "does he play tennis", "unknown"],
    ["people", "Donald Trump", "has he been in a movie", "unknown"],
    ["people", "Usain Bolt", "has he played football", "unknown"],
    ["people", "Donald Trump", "is he a writer", "no"],
    ["people", "Donald Trump", "is he known for tennis", "no"],
    ["people", "Stephen Hawking", "was he in the simpsons", "unknown"],
    ["people", "Batman", "is he in the simpsons", "no"],
    ["people", "Charles III", "does he paint", "unknown"],
    ["people", "Charles III", "was he ever a prince", "yes"],
    ["people", "Florence Nightingale", "was she a nurse", "yes"],
    ["people", "Mary Seacole", "was she a midwife", "unknown"],
    ["people", "Tutankhamun", "is he a mummy", "yes"],
  ],
  "what can be is more than what usually is": [
    ["things", "strawberry", "can you cook it", "yes"],
    ["things", "pen", "can you throw it", "yes"],
    ["things", "pen", "do you throw it", "no"],
    ["things", "pen", "can you get it wet", "yes"],
    ["things", "pen", "can you use it outside", "yes"],
    ["things", "pen", "can you drink it", "no"],
    ["things", "house", "can you pick it up", "no"],
    ["things", "spoon", "can it be wooden", "unknown"],
    ["things", "spoon", "is it something you can throw", "yes"],
    ["people", "dentist", "can it be a woman", "yes"],
    ["people", "Tom Hanks", "was he ever president", "no"],
    ["animals", "toad", "did it used to have a tail", "unknown"],
    ["animals", "sheep", "is it ever black", "unknown"],
    ["sizes", "apple", "can you throw it", "unknown"],
    ["sizes", "apple", "do you throw it", "no"],
  ],
  "a near question is not the same one": [
    ["animals", "elephant", "does it have big teeth", "yes"],
    ["animals", "elephant", "is it taller than a giraffe", "unknown"],
    ["animals", "elephant", "is it faster than me", "yes"],
    ["animals", "mole", "is it shorter than me", "yes"],
    ["animals", "platypus", "does it give birth to live babies", "no"],
    ["animals", "squid", "has it got a beak", "probably"],
    ["animals", "pig", "does it have hair", "yes"],
    ["things", "Antarctica", "is it land", "yes"],
    ["things", "Antarctica", "is it a desert", "yes"],
    ["things", "swimming pool", "is it in europe", "unknown"],
    ["things", "wheelbarrow", "does it have legs", "yes"],
    ["people", "SpongeBob SquarePants", "does he have hair", "no"],
    ["people", "dentist", "do they work with children", "unknown"],
    ["people", "dentist", "are they alive", "yes"],
  ],
  "kinds exclude each other only under one parent, or by a missing hallmark": [
    ["things", "chalk", "is it a kind of rock", "yes"],
    ["things", "speaker", "is it a vehicle part", "unknown"],
    ["things", "banana", "is it a power tool", "no"],
    ["animals", "gorilla", "is it a monkey", "no"],
  ],
  'a range is not split at its "or" or "and"': [
    ["people", "Charles III", "is he 18 or older", "yes"],
    ["people", "Charles III", "is he 70 or over", "yes"],
    ["people", "Charles III", "is he 80 or younger", "yes"],
    ["people", "Charles III", "is he 60 years old or less", "no"],
    ["people", "Charles III", "is he between 70 and 90", "yes"],
    ["people", "Charles III", "was he born in 1950 or later", "no"],
    ["animals", "spider", "does it have 6 legs or more", "yes"],
    ["animals", "whale", "is it warm or cold blooded", "unknown"],
  ],
  "what the deck holds is told": [
    ["animals", "turkey", "is it heavier than a chicken", "yes"],
    ["animals", "sloth", "could it outrun me", "no"],
    ["animals", "skunk", "does it smell nice", "no"],
    ["animals", "llama", "is it related to a camel", "yes"],
    ["animals", "vulture", "does it eat dead animals", "yes"],
    ["animals", "starfish", "does it have a mouth", "yes"],
    ["animals", "woodpecker", "does it have a tongue", "yes"],
    ["things", "lighthouse", "is it light to carry", "no"],
    ["things", "snowman", "do you keep it indoors", "no"],
    ["things", "volcano", "did people build it", "no"],
    ["things", "honey", "does an animal make it", "yes"],
    ["things", "garlic", "does it smell strong", "yes"],
    ["things", "candle", "was it invented after 1900", "no"],
    ["things", "dice", "is it round like a ball", "no"],
    ["people", "Ludwig van Beethoven", "did he write music", "yes"],
    ["people", "Marge Simpson", "does she have sisters", "yes"],
  ],
};

describe.each(Object.entries(FAULTS))("%s", (_, rows) => {
  test.each(rows)("in %s, of %s, %j gets %s", (deck, item, text, yours) => {
    expect(answerTo(deck, item, text)).toEqual(yours);
  });
});

test.each([
  ["people", "Stephen Hawking", "is he clever", undefined],
  ["people", "Tom Hanks", "does he have kids", undefined],
  ["animals", "ant", "does it have antennae", undefined],
  ["animals", "panda", "does it have eyes", undefined],
  ["animals", "platypus", "is it a mammal", undefined],
  ["animals", "cow", "is it solitary", "In my deck: Does it live in groups? Yes."],
  ["people", "Charles III", "does he paint", expect.stringMatching(/known for painting.* No\.$/)],
])("a fact is told only where it bears: in %s, of %s, %j has %j", (deck, item, text, note) => {
  expect(said(begun(deck, item), text).view.reply.note).toEqual(note);
});

test.each([
  ["animals", "panda", ["does it have black eyes"], 20],
  ["animals", "panda", ["does it have black eyes", "does it have 2 eyes"], 19],
  ["animals", "robin", ["is it a small bird", "is it a big bird"], 18],
  ["animals", "robin", ["is it a fancy bird", "is it a plain bird"], 19],
  ["animals", "robin", ["is it smaller than a cat", "and a mouse?"], 19],
  ["animals", "robin", ["does it eat meat", "what about fish"], 19],
  ["people", "Tom Hanks", ["does he wear a helmet"], 20],
  ["people", "Batman", ["was he born before 1950"], 20],
])("in %s, of %s, %j is no repeat, and leaves %i turns", (deck, item, lines, turnsLeft) => {
  let round = begun(deck, item);
  for (const text of lines) {
    const next = round.play({ type: "say", text });
    expect(next.reason).not.toBe("repeated");
    if (next.ok) round = next.value;
  }
  expect(round.view.turnsLeft).toBe(turnsLeft);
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
