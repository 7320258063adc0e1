/** `fibber/hangman`: rounds, hosts and the solver. */
export { InputError, type Rejection, type Result } from "../../core/errors.ts";
export { type Family, partition } from "../../hangman/rules/families.ts";
export type { Host, Situation } from "../../hangman/rules/host.ts";
export { fair } from "../../hangman/rules/hosts/fair.ts";
export { greedy } from "../../hangman/rules/hosts/greedy.ts";
export { obscure } from "../../hangman/rules/hosts/obscure.ts";
export { perfect } from "../../hangman/rules/hosts/perfect.ts";
export { stingy } from "../../hangman/rules/hosts/stingy.ts";
export { parseWordList, startRound } from "../../hangman/rules/library.ts";
export { type Board, type Position, positionOf } from "../../hangman/rules/position.ts";
export {
  guess,
  type Round,
  type RoundView,
  type Settings,
  viewRound,
} from "../../hangman/rules/round.ts";
export { type Solution, solve } from "../../hangman/rules/solver/solve.ts";
export type { WordList } from "../../hangman/rules/word-list.ts";
