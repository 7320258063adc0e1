/** Things with many possible values, such as a person's country, that a deck stores as they are. */

/** One value of a trait, such as Spain. */
export interface TraitValue {
  readonly name: string;
  /** What it is called, and then other words for exactly the same: "Spain", "Spanish". */
  readonly words: readonly string[];
  /** The values that it lies within, nearest first: Scotland has "uk", then "europe". */
  readonly within: readonly string[];
}

/** A trait, and every value that it can have. */
export interface Trait {
  readonly name: string;
  /** Ways to ask about it, with `_` for a value's words: "Are they from _?". */
  readonly wordings: readonly string[];
  readonly values: readonly TraitValue[];
}

/** An item's values of one trait, each with the share of people who would say yes to it. */
export type HeldValues = Readonly<Record<string, number>>;

/** The share of people who would say that some held value is, or lies within, a wanted one. */
export function shareWithin(trait: Trait, held: HeldValues, wanted: readonly string[]): number {
  const shares = trait.values
    .filter(({ name }) => Object.hasOwn(held, name))
    .filter(({ name, within }) => [name, ...within].some((value) => wanted.includes(value)))
    .map(({ name }) => held[name] ?? 0);
  return Math.max(0, ...shares);
}

/** The question whether an item has a value: "Are they from Spain?". `isOnly` adds "and no other". */
export function valueQuestion({ wordings, values }: Trait, value: string, isOnly = false): string {
  const words = values.find(({ name }) => name === value)?.words[0] ?? value;
  const question = (wordings[0] ?? "_?").replace("_", words);
  return isOnly ? question.replace(/\??$/, " alone?") : question;
}
