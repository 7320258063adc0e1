/** `fibber/play`: whole rounds of every mode, which save as JSON and resume anywhere. */
export { InputError, type Rejection, type Result } from "../../core/errors.ts";
export type { Entry } from "../../core/history/entries.ts";
export type { Resources } from "../../core/modes/resources.ts";
export type { SavedRound } from "../../core/modes/round.ts";
export {
  type ModeName,
  type MoveOf,
  type RoundOf,
  resume,
  type SetupOf,
  start,
  type ViewOf,
} from "../modes/by-name.ts";
