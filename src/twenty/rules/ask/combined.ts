/** Common questions that follow from others. Any deck that has all the parts can answer them. */

/** A question that is true if any of its parts is, or else if none is. */
export interface Combined {
  readonly question: string;
  /** Written as in a deck's `wordings.txt`. */
  readonly wordings: string;
  readonly parts: readonly string[];
  readonly of: "any" | "none";
}

/** Every combined question. */
export const COMBINED: readonly Combined[] = [
  {
    question: "Is it a wild animal?",
    wordings: "in the wild | wildlife | !domesticated | !domestic | !tame | !a pet or farm animal",
    parts: ["a pet", "on a farm"],
    of: "none",
  },
  {
    question: "Is it warm-blooded?",
    wordings: "warmblooded | has warm blood | !cold blooded | !coldblooded | !has cold blood",
    parts: ["a mammal", "a bird"],
    of: "any",
  },
  {
    question: "Is it from North or South America?",
    wordings: "in the americas",
    parts: ["in north america", "in south america"],
    of: "any",
  },
  {
    question: "Is it solid?",
    wordings: "a solid",
    parts: ["a liquid", "a gas", "not touch it"],
    of: "none",
  },
  {
    question: "Can you eat or drink it?",
    wordings: "food or drink | a food or drink | eat it or drink it | consumable",
    parts: ["eat it", "a drink"],
    of: "any",
  },
  {
    question: "Is it a fruit or a vegetable?",
    wordings: "produce",
    parts: ["a fruit", "a vegetable"],
    of: "any",
  },
];
