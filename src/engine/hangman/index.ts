/** `fibber/hangman`: rounds, hosts and the solver. */
export { InputError, type Rejection, type Result } from "../errors.ts";
export { type Family, partition } from "./families.ts";
export type { Host, Situation } from "./host.ts";
export { fair } from "./hosts/fair.ts";
export { greedy } from "./hosts/greedy.ts";
export { obscure } from "./hosts/obscure.ts";
export { perfect } from "./hosts/perfect.ts";
export { stingy } from "./hosts/stingy.ts";
export { parseWordList, startRound } from "./library.ts";
export { type Board, type Position, positionOf } from "./position.ts";
export {
  guess,
  type Round,
  type RoundView,
  type Settings,
  viewRound,
} from "./round.ts";
export { type Solution, solve } from "./solver/solve.ts";
export type { WordList } from "./word-list.ts";
