/** The nine animals of the figure. Each can be found even when the first answer is wrong. */
import type { Deck } from "../rules/deck.ts";

/** A column's heading, its question, and the animals for which the answer is yes. */
export const TRAITS = [
  ["Fur", "Does it have fur?", "bat cat cow otter"],
  ["Swims", "Does it spend its days in water?", "duck frog otter trout"],
  ["Flies", "Can it fly?", "bat bee duck owl"],
  ["Hunts", "Does it hunt other animals?", "bat cat frog otter owl trout"],
  ["4 legs", "Does it have four legs?", "cat cow frog otter"],
  ["Farm", "Is it kept on farms?", "bee cow duck"],
  ["Night", "Is it out at night?", "bat cat frog owl"],
  ["Eggs", "Does it lay eggs?", "bee duck frog owl trout"],
  ["Beak", "Does it have a beak?", "duck owl"],
] as const;

/** The same, as a deck. */
export const DECK: Deck = {
  questions: TRAITS.map(([, question]) => question),
  items: [...new Set(TRAITS.flatMap(([, , names]) => names.split(" ")))].map((name) => ({
    name,
    aliases: [],
    weight: 1,
    answers: TRAITS.map(([, , names]) => Number(names.split(" ").includes(name))),
  })),
};
