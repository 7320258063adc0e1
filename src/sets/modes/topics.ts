/** Topics: built-in sets, taken from the well-known items of the decks. */
import { readPhrase } from "../../hangman/rules/phrase.ts";
import type { Deck, Item } from "../../twenty/rules/deck.ts";
import type { SetEntry, WordSet } from "../rules/set.ts";
import type { Topic } from "./topic-list.ts";

/** How many entries of a topic are played at a time. */
export const TOPIC_ROUNDS = 10;

/** A topic's entries, from its deck. */
export function setOfTopic(topic: Topic, deck: Deck): WordSet {
  const entries = deck.items
    .filter(({ weight, kinds = [], name }) => {
      const isOfKind = topic.kinds?.some((kind) => kinds.includes(kind)) ?? true;
      return weight >= topic.leastWeight && isOfKind && isWorthGuessing(name);
    })
    .map((item) => entryOf(item, topic));
  return { title: topic.title, language: "en", entries };
}

/** Initials and very short words leave nothing to work out. */
function isWorthGuessing(name: string): boolean {
  return readPhrase(name).ok && /\p{Ll}/u.test(name) && name.length >= 3;
}

/** The clue is who it is, or else the nearest kind, as long as it gives no part of the name away. */
function entryOf({ name, about, kinds = [] }: Item, topic: Topic): SetEntry {
  // In a topic of one kind, that kind is no clue.
  const telling = kinds.filter((kind) => kind !== topic.kinds?.join());
  const clue = [about, ...telling].find(
    (text) => text && !holdsWordOf(text, name) && !holdsWordOf(name, text),
  );
  return clue ? { text: name, clue: clue.charAt(0).toUpperCase() + clue.slice(1) } : { text: name };
}

function holdsWordOf(text: string, other: string): boolean {
  const words = other.match(/\p{L}{4,}/gu) ?? [other];
  return words.some((word) => text.toLowerCase().includes(word.toLowerCase()));
}
