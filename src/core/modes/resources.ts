/** What a round is played with. A saved round names its list or deck, and does not hold it. */

import type { Host } from "../../hangman/rules/host.ts";
import type { WordList } from "../../hangman/rules/word-list.ts";
import type { Deck } from "../../twenty/rules/deck.ts";
import { InputError } from "../errors.ts";
import type { Entry } from "../history/entries.ts";

/** Everything that a round may need from outside. Each mode takes only its own part. */
export interface Resources {
  /** Word lists by name. `english` is the default. */
  readonly lists?: Readonly<Record<string, WordList | readonly string[]>>;
  /** Whether most people know a word. */
  readonly isCommon?: (word: string) => boolean;
  /** Hangman hosts of your own, by name. */
  readonly hosts?: Readonly<Record<string, Host>>;
  /** Decks by name. */
  readonly decks?: Readonly<Record<string, Deck>>;
  /** The player's history, oldest first. Lessons and repeated rounds are read from it. */
  readonly history?: readonly Entry[];
  /** The player's own date, as YYYY-MM-DD. */
  readonly today?: string;
}

/** A list or deck that a round needs and was not given. A front end may fetch it, and try again. */
export class MissingResource extends InputError {
  readonly kind: "lists" | "decks";
  readonly resource: string;

  constructor(kind: "lists" | "decks", resource: string) {
    super(`This round needs "${resource}" among the ${kind} of its resources.`);
    this.kind = kind;
    this.resource = resource;
  }
}

/** A list or deck by its name. */
export function resourceIn<Kind extends "lists" | "decks">(
  resources: Resources,
  kind: Kind,
  name: string,
): NonNullable<Resources[Kind]>[string] {
  const named = resources[kind];
  if (!named || !Object.hasOwn(named, name)) throw new MissingResource(kind, name);
  return named[name] as NonNullable<Resources[Kind]>[string];
}

/** Whether a list or deck is the player's own file, which can change under a round. */
export function isOwn(name: string): boolean {
  return name.startsWith("file:");
}

/** A list's or deck's name as the player knows it. */
export function titleOf(name: string): string {
  return name.replace(/^file:/, "");
}

/** A short number that changes when the text does (FNV-1a). It spots edits, not attacks. */
export function checksumOf(text: string): number {
  let sum = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
  return sum >>> 0;
}
