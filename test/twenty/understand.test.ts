import { expect, test } from "vitest";
import { loadDeck } from "../../src/twenty/node/decks.ts";
import { queryNamed, shareIn } from "../../src/twenty/rules/ask/facts.ts";
import { matchesOf, meaningOf } from "../../src/twenty/rules/ask/match.ts";
import { isSlip } from "../../src/twenty/rules/ask/slips.ts";
import { understand } from "../../src/twenty/rules/ask/understand.ts";
import { indexOf } from "../../src/twenty/rules/ask/wordings.ts";
import { questionsIn, shareOf } from "../../src/twenty/rules/claim.ts";

const decks = {
  own: {
    questions: [
      "Does it have stripes or spots?",
      "Is it found in the ocean?",
      "Can it eat you?",
      "Do people eat it?",
      "Is it flightless?",
      "Vit-il près d'une rivière ?",
    ],
    items: ["tiger", "Doctor Who"].map((name) => ({
      name,
      aliases: [],
      weight: 1,
      answers: [1, 0, 1, 0, 1, 0],
    })),
  },
};
for (const name of ["animals", "things", "people", "zoo"])
  decks[name] = (await loadDeck(name)).deck;

/** A sure meaning is its fact, after the mark of its relation to that. Offers are a list. */
function read(deckName, typed) {
  const line = understand({ deck: decks[deckName], deckName, year: 2026 }, typed);
  const textOf = ({ claim, fact, item }) => {
    if (fact === undefined) return item ?? questionsIn(claim).join(" + ");
    const follows = (share) => shareOf(claim, (it) => (it === fact ? share : Number.NaN));
    const marks = { "1,0": "", "0,1": "!", "NaN,0": "<", "1,NaN": ">" };
    return `${marks[`${follows(1)},${follows(0)}`] ?? "?"}${fact}`;
  };
  if (line.type === "sure") return textOf(line.meaning);
  return line.meanings?.map(textOf) ?? line.type;
}

test.each([
  ["does it eat meat", "Does it eat meat?"],
  ["can u eat it", "Do people often eat it?"],
  ["is it big", "Is it bigger than a Labrador?"],
  ["is it bigger than me", "Is it bigger than a person?"],
  ["is it smaller than a cat", "?Is it bigger than a house cat?"],
  ["is it gray", "Is it grey?"],
  ["is it real", "!Is it a made-up creature?"],
  ["does it have 4 legs", "Does it have four legs?"],
  ["does it live on land", "Does it live on land?"],
  ["is it nocturnal", "Does it come out mostly at night?"],
  ["is it a carnivore", "Does it eat meat? + Does it eat mostly plants, fruit or seeds?"],
  ["is it furry", "Does it have fur or hair?"],
  ["is it tiny", "Is it smaller than your thumb?"],
  ["is it alive", "Is it extinct? + Is it a made-up creature?"],
  ["is it a pet", "Is it often kept as a pet?"],
  ["is it a bird", "Is it a bird?"],
  ["is it a dog", "dog"],
  ["does it start with a", "Does its name start with A?"],
  ["what color is it", "open"],
  ["can it fly", "Can it fly?"],
  ["is it a fly", "fly"],
  ["can it kill you", "?Is it dangerous to people?"],
  ["dose it hav wngs", "Does it have wings?"],
  ["it doesn't have legs, right?", "!Does it have legs?"],
  ["isn't it a mammal?", "Is it a mammal?"],
  ["OK, not a bird. Does your animal fly?", "Can it fly?"],
  ["does it have horns or antlers", "Does it have a horn, horns or antlers?"],
  ["hmm, I think it's an elefant!", "elephant"],
  ["is it larger than a fox", "Is it bigger than a fox?"],
  ["would it fit in a shoebox", "Is it smaller than a shoebox?"],
  ["is it cold-blooded", "Is it a mammal? + Is it a bird?"],
  ["is it a marsupial", "Is it a marsupial?"],
  ["mammal?", "Is it a mammal?"],
  ["stripes", "Does it have stripes?"],
  ["does it pay taxes", "unknown"],
])("of an animal, %j is %j", (typed, meaning) => {
  expect(read("animals", typed)).toBe(meaning);
});

test.each([
  ["things", "is it something you sit on", "Can you sit or lie on it?"],
  ["things", "is it a thing you can eat", "Can you eat it?"],
  ["things", "is it orange", "Is it orange?"],
  ["things", "is it an orange", "orange"],
  ["things", "is it wooden", "Is it made of wood?"],
  ["things", "is it natural", "!Is it made by people?"],
  ["things", "is it a toiletry", "?Is it used on your skin or hair?"],
  ["people", "is he dead", ">Are they a real person who has died?"],
  ["people", "is she american", "Are they from the United States?"],
  ["people", "is it jk rowling", "J. K. Rowling"],
  ["people", "does his last name start with t", "Does its last name start with T?"],
  ["people", "are they still with us", ">Are they a real person who is alive today?"],
  ["people", "is he a prince", "Are they a prince?"],
  ["things", "May I ask if it is something one eats?", "Can you eat it?"],
  ["animals", "It eats the meat?", "Does it eat meat?"],
  ["zoo", "is it a carnivore", ">Does it catch other animals for food?"],
  ["own", "is it stripy", "<Does it have stripes or spots?"],
  ["own", "does it live in the sea", "Is it found in the ocean?"],
  ["own", "is it mostly found in the ocean", "<Is it found in the ocean?"],
  ["own", "is it an ocean animal", "<Is it found in the ocean?"],
  ["own", "is it edible", "Do people eat it?"],
  ["own", "does it eat humans", "Can it eat you?"],
  ["own", "can it fly", "!Is it flightless?"],
  ["own", "vit il pres dune riviere", "Vit-il près d'une rivière ?"],
  ["own", "doctor who", "Doctor Who"],
  ["own", "is it bigger than a tiger", "unknown"],
])("in %s, %j is %j", (deck, typed, meaning) => {
  expect(read(deck, typed)).toBe(meaning);
});

test.each([
  ["animals", "does it have a gall bladder"],
  ["animals", "is it not black or white"],
  ["animals", "does it live on land or in water"],
  ["animals", "is it a baby animal"],
  ["animals", "is it big for a fish"],
  ["things", "can you juggle it"],
  ["things", "is it in a car"],
  ["things", "does it growl"],
  ["people", "is he black"],
  ["people", "is he friends with tom and jerry"],
  ["people", "is it taylor"],
  ["people", "is it a boy or a girl"],
  ["animals", "x ".repeat(4000)],
])("in %s, line %# takes no turn, and has at most three offers", (deck, typed) => {
  const reading = read(deck, typed);
  expect(
    reading === "unknown" || (Array.isArray(reading) && reading.length <= 3),
    `${reading}`,
  ).toBe(true);
});

test("a bare key word lists its matches", () => {
  expect(read("animals", "tail")).toEqual(
    expect.arrayContaining(["Does it have a tail?", "Does it have a long tail?"]),
  );
  expect(read("animals", "fly")).toEqual(expect.arrayContaining(["fly", "Can it fly?"]));
});

test.each([
  ["things", "is it a red fruit", "Is it a fruit? + Is it red?"],
  ["things", "is it a shrivelled fruit", "<Is it a fruit?"],
  ["things", "is it a small vehicle", "<Is it a vehicle?"],
  ["animals", "is it black or white", "Is it black? + Is it white?"],
  ["animals", "is it red, green or blue", "Is it red? + Is it green? + Is it blue?"],
  ["animals", "is it a bird that swims well", "Is it a bird? + Is it a good swimmer?"],
  ["animals", "can it fly across an ocean", "<Can it fly?"],
  ["animals", "can it fly and juggle", "<Can it fly?"],
  ["animals", "can it fly or juggle", ">Can it fly?"],
  ["animals", "is it always black", "<Is it black?"],
  ["animals", "can it be green", ">Is it green?"],
  ["people", "does he wear a hat", ">Are they a made-up character who wears a hat?"],
  ["people", "is he peruvian", "Are they from Peru?"],
])("in %s, %j stands so to the facts: %j", (deck, typed, meaning) => {
  expect(read(deck, typed)).toBe(meaning);
});

test.each([
  "is it under 2.5 feet",
  "is it the same size as an otter",
  "is it bigger than a baseball",
  "does it start with s, t or u",
  "is the first letter in the second half of the alphabet",
  "does it end with a vowel",
  "does it have an e in its name",
  "does it have more than five letters",
  "does it have fewer than four legs",
])("%j is recorded in words that read back", (typed) => {
  const deck = decks.animals;
  const { claim } = understand({ deck, deckName: "" }, typed).meaning;
  for (const question of questionsIn(claim))
    expect(queryNamed(deck, question).question).toBe(question);
  expect(new Set(deck.items.map((item) => shareIn(deck, claim, item) > 0.5)).size).toBe(2);
});

test("every letter is read as a letter, and reads back", () => {
  for (const letter of "ABCDEFGHIJKLMNOPQRSTUVWXY") {
    for (const question of [
      `Does its name start with ${letter}?`,
      `Does its name end with ${letter} or Z?`,
      `Does its name start with a letter from ${letter} to Z?`,
      `Does its name contain the letter ${letter}?`,
    ])
      expect(queryNamed(decks.zoo, question)?.question).toBe(question);
  }
});

test.each(["animals", "things", "people"])("no wording of %s has two meanings", (name) => {
  const deck = decks[name];
  const torn = indexOf(deck).wordings.filter(
    (it) => it.terms.length > 0 && it.relation === "same" && !meaningOf(matchesOf(deck, it), it),
  );
  expect(torn.map(({ terms }) => terms.join(" "))).toEqual([]);
});

test.each([
  ["tial", "tail", true],
  ["mamal", "mammal", true],
  ["poisonus", "poisonous", true],
  ["scary", "scaly", false],
  ["growl", "grow", false],
  ["real", "seal", false],
  ["mustard", "custard", false],
])("%s for %s is a slip: %s", (typed, meant, is) => {
  expect(isSlip(typed, meant)).toBe(is);
});
