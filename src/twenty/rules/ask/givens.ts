/** What is true, or false, of everything in a built-in deck. Such a question is answered free. */
import { type Phrase, phraseOf } from "./phrase.ts";

const ANIMAL = {
  yes: "an animal, a creature, an organism, breathe, move, move on its own, eat, eat food, grow, reproduce, has a body, physical, see it, touch it, on earth",
  no: "a plant, a person, an object, a thing, a vegetable, a mineral, a place, a machine, manmade, a vehicle, a fungus, electronic",
};

const GIVENS = new Map([
  ["animals", ANIMAL],
  [
    "zoo",
    {
      ...ANIMAL,
      yes: `${ANIMAL.yes}, alive, living, real`,
      no: `${ANIMAL.no}, extinct, fictional`,
    },
  ],
  [
    "things",
    {
      yes: "a thing, a noun, real, exist",
      no: "an animal, a creature, a person, a character, a mammal, a bird, an insect, a reptile, a pet, a job, a profession, fictional, eat, eat food",
    },
  ],
  ["people", { yes: "", no: "an object, a thing, a place, a plant" }],
]);

/** The answer that every item of the deck gives, if they all give one. */
export function givenIn(deckName: string, phrase: Phrase): "yes" | "no" | undefined {
  const answers = ["yes", "no"] as const;
  for (const [side, answer] of answers.entries()) {
    const same = (GIVENS.get(deckName)?.[answer].split(", ") ?? [])
      .map(phraseOf)
      .find(
        ({ terms, relation }) =>
          terms.length > 0 &&
          terms.join() === phrase.terms.join() &&
          (relation === phrase.relation || (phrase.relation === "plain" && phrase.isNaming)),
      );
    if (same) return answers[same.isNegated === phrase.isNegated ? side : 1 - side];
  }
  return undefined;
}
