/** What is true, or false, of everything in a built-in deck. Such a question is answered free. */
import { all, any, type Claim } from "../claim.ts";
import { type Phrase, phraseOf } from "./phrase.ts";

const ANIMAL = {
  yes: "an animal, an organism, breathe, eat, eat food, grow, reproduce, has a body, physical, see it, on earth",
  no: "a plant, an object, a thing, a vegetable, a mineral, a place, a machine, manmade, a vehicle, a fungus, electronic, a tool, a toy, a fruit, furniture, has wheels, has an engine, has leaves, has batteries, grow on trees, made of metal, made of gold, made of wood, made of plastic, made of glass, made of stone, made of paper",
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
      yes: "a thing, a noun",
      no: "an animal, a person, a character, a mammal, a bird, an insect, a reptile, a pet, a profession, a man, a woman",
    },
  ],
  ["people", { yes: "", no: "a place" }],
]);

const phrases = new Map<string, Phrase[]>();

/** The claim that is always true or always false, if every item of the deck gives one answer. */
export function givenIn(deckName: string, phrase: Phrase): Claim | undefined {
  const { yes = "", no = "" } = GIVENS.get(deckName) ?? {};
  if (phrase.narrowing.length + phrase.widening.length > 0) return undefined;
  for (const list of [yes, no]) {
    if (!phrases.has(list)) phrases.set(list, list.split(", ").map(phraseOf));
    const same = phrases
      .get(list)
      ?.find(
        ({ terms, bearing }) =>
          terms.length > 0 &&
          terms.join() === phrase.terms.join() &&
          (bearing === phrase.bearing || (phrase.bearing === "plain" && phrase.isNaming)),
      );
    if (same) return (same.isNegated === phrase.isNegated) === (list === yes) ? all() : any();
  }
  return undefined;
}
