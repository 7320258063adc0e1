/** The names of the topics. It imports nothing, so that help and menus can list them cheaply. */

/** A built-in set: the items of a deck that are of some kinds, and well enough known. */
export interface Topic {
  readonly name: string;
  readonly title: string;
  readonly emoji: string;
  readonly deck: string;
  /** Every item of the deck, unless given. */
  readonly kinds?: readonly string[];
  /** An item's weight is how often people think of it: 2 is known to all, and 8 very common. */
  readonly leastWeight: number;
}

/** Every topic. */
export const TOPICS: readonly Topic[] = [
  { name: "animals", title: "Animals", emoji: "🦊", deck: "animals", leastWeight: 4 },
  { name: "food", title: "Food", emoji: "🍓", deck: "things", kinds: ["food"], leastWeight: 4 },
  {
    name: "countries",
    title: "Countries",
    emoji: "🌍",
    deck: "things",
    kinds: ["country"],
    leastWeight: 2,
  },
  {
    name: "people",
    title: "Famous people",
    emoji: "⭐",
    deck: "people",
    kinds: ["musician", "actor", "sports star", "scientist", "writer", "artist", "explorer"],
    leastWeight: 8,
  },
  {
    name: "characters",
    title: "Characters",
    emoji: "🦸",
    deck: "people",
    kinds: ["cartoon character", "superhero", "video game character"],
    leastWeight: 4,
  },
  {
    name: "home",
    title: "At home",
    emoji: "🏠",
    deck: "things",
    kinds: ["household appliance", "furniture", "kitchenware", "part of a house"],
    leastWeight: 4,
  },
];

/** The topic of a name, if there is one. */
export function topicNamed(name: string): Topic | undefined {
  return TOPICS.find((topic) => topic.name === name.toLowerCase());
}
