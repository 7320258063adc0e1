/** The decks that ship with Fibber. The terminal and the web app both read this. */

/** A deck that the build makes from the `data` folder, and writes to `dist/data/NAME.json`. */
export interface BuiltInDeck {
  readonly name: string;
  /** Its file in `data`. A deck without one is a folder of named facts. */
  readonly file?: string;
  /** What the player is asked to think of. */
  readonly subject: string;
}

/** Every built-in deck. */
export const DECKS: readonly BuiltInDeck[] = [
  { name: "animals", subject: "an animal" },
  { name: "people", subject: "a person or character" },
  { name: "things", subject: "a thing" },
  { name: "zoo", file: "zoo.txt", subject: "a well-known animal" },
];

/** The built-in deck of a name, if there is one. */
export function builtInDeck(name: string): BuiltInDeck | undefined {
  return DECKS.find((deck) => deck.name === name);
}

/** What to think of for a deck's name. */
export function subjectOf(name: string): string {
  return builtInDeck(name)?.subject ?? "something in the deck";
}

/** A noun that can be counted, as a sentence names one: "an otter", "a unicorn". */
export function withArticle(item: string): string {
  if (/^(an?|the) /i.test(item)) return item;
  return `${/^(?!uni|eu|ewe)[aeiou]/i.test(item) ? "an" : "a"} ${item}`;
}
