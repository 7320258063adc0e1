/** `fibber/play`: whole rounds of every mode, which save as JSON and resume anywhere. */
export { InputError, type Rejection, type Result } from "../engine/errors.ts";
export type { Entry } from "../engine/history/entries.ts";
export {
  type ModeName,
  type MoveOf,
  type RoundOf,
  resume,
  type SetupOf,
  start,
  type ViewOf,
} from "./by-name.ts";
export type { Resources } from "./resources.ts";
export type { SavedRound } from "./round.ts";
