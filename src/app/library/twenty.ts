/** `fibber/twenty`: decks, the classroom algorithm and the smart guesser. */
export { InputError, type Rejection, type Result } from "../../core/errors.ts";
export { type ClassicRound, viewClassic } from "../../twenty/rules/classic/search.ts";
export { findSplit, type SortStep, sortDeck, sortRange } from "../../twenty/rules/classic/sort.ts";
export type { Deck, Item } from "../../twenty/rules/deck.ts";
export type { Lesson } from "../../twenty/rules/entries.ts";
export { formatClassic, parseClassic } from "../../twenty/rules/formats/classic.ts";
export type { DeckFile } from "../../twenty/rules/formats/draft.ts";
export { readDeck } from "../../twenty/rules/formats/read.ts";
export { writeDeck } from "../../twenty/rules/formats/write.ts";
export { lessonOf, teach } from "../../twenty/rules/learning.ts";
export {
  answerClassic,
  answerSmart,
  startClassic,
  startSmart,
} from "../../twenty/rules/library.ts";
export {
  type SmartRound,
  undoSmart,
  viewSmart,
} from "../../twenty/rules/smart/round.ts";
export type { Answer, Inquiry as SmartView, Step } from "../../twenty/rules/steps.ts";
