/** A deck: the items that can be guessed, and how each answers every question. */
import type { Claim } from "./claim.ts";
import type { HeldValues, Trait } from "./traits.ts";

/** One row of a deck. */
export interface Item {
  readonly name: string;
  /** Other names that mean this item. */
  readonly aliases: readonly string[];
  /** How often people pick it, relative to the others. 1 unless the deck says otherwise. */
  readonly weight: number;
  /** For each question, the share of people who would say yes, from 0 to 1. `NaN` is unknown. */
  readonly answers: ArrayLike<number>;
  /** The name as it is said after "Is it", such as "an egg". */
  readonly spoken?: string;
  /** A few words on who or what it is. */
  readonly about?: string;
  readonly emoji?: string;
  /** What it is a kind of, nearest first: a Labrador has "dog", then "mammal". */
  readonly kinds?: readonly string[];
  /** How big it seems, in metres. */
  readonly size?: number;
  /** In kilograms. */
  readonly mass?: number;
  /** The year of a real person's birth. */
  readonly born?: number;
  readonly died?: number;
  readonly legs?: number;
  readonly wheels?: number;
  /** Its values, by the name of their trait. A trait that does not apply to it is left out. */
  readonly traits?: Readonly<Record<string, HeldValues>>;
}

/** A line of `wordings.txt`. */
export interface WordingLine {
  readonly claim: Claim;
  /** The items for which the claim's "no" can be trusted, if not for all. */
  readonly scope?: Claim;
  /** Each after the mark of its relation to the claim. */
  readonly texts: readonly string[];
}

/** Questions and items. No two of either have the same text. */
export interface Deck {
  readonly questions: readonly string[];
  readonly items: readonly Item[];
  /** Other things that a player may ask, and how they stand to the questions. */
  readonly wordings?: readonly WordingLine[];
  readonly traits?: readonly Trait[];
  /** For a question that makes sense only once another has been answered, that other. By text. */
  readonly after?: Readonly<Record<string, string>>;
  /** The guesser's patterns, if they were found beforehand: see `smart/patterns.ts`. */
  readonly loadings?: Readonly<Record<string, readonly number[]>>;
  /** The present text of each question or item that a release knew by another, by that one's key. */
  readonly former?: Readonly<Record<string, string>>;
}

/** Whether a value from plain JavaScript has the parts of a deck. */
export function isDeck(value: Partial<Deck> | undefined): boolean {
  return Array.isArray(value?.items) && Array.isArray(value.questions);
}

/** An item as a sentence names it: "an otter", "milk", "Paris". */
export function spokenName(item: Item): string {
  return item.spoken ?? item.name;
}

/** A cell rounded to yes or no. Unknown counts as no. */
export function saysYes(item: Item, question: number): boolean {
  return (item.answers[question] ?? 0) > 0.5;
}

/** The form in which names and questions are compared: case and spacing do not count. */
export function keyOf(text: string): string {
  return text.toLowerCase().normalize("NFC").trim().replace(/\s+/g, " ");
}
