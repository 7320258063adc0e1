/** `fibber/twenty`: decks, the classroom algorithm and the smart guesser. */
export { InputError, type Rejection, type Result } from "../errors.ts";
export { type ClassicRound, viewClassic } from "./classic/search.ts";
export { findSplit, type SortStep, sortDeck, sortRange } from "./classic/sort.ts";
export type { Deck, Item } from "./deck.ts";
export { formatClassic, parseClassic } from "./formats/classic.ts";
export { type DeckFile, readDeck } from "./formats/read.ts";
export { writeDeck } from "./formats/write.ts";
export { type Lesson, lessonOf, teach } from "./learning.ts";
export { answerClassic, answerSmart, startClassic, startSmart } from "./library.ts";
export {
  type Answer,
  type SmartRound,
  type SmartView,
  type Step,
  undoSmart,
  viewSmart,
} from "./smart/round.ts";
