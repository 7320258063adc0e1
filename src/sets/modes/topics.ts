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

/** The clue is who it is, or else the nearest kind, as long as it does not hold the name. */
function entryOf({ name, about, kinds = [] }: Item, topic: Topic): SetEntry {
  const words = name.toLowerCase().match(/\p{L}{4,}/gu) ?? [name.toLowerCase()];
  // In a topic of one kind, that kind is no clue.
  const telling = kinds.filter((kind) => kind !== topic.kinds?.join());
  const clue = [about, ...telling].find(
    (text) => text && !words.some((word) => text.toLowerCase().includes(word)),
  );
  return clue ? { text: name, clue: clue.charAt(0).toUpperCase() + clue.slice(1) } : { text: name };
}
