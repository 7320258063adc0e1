/** `fibber/play`: whole rounds of every mode, which save as JSON and resume anywhere. */

export { InputError, type Rejection, type Result } from "../../core/errors.ts";
export type { SavedRound } from "../../core/modes/round.ts";
export type { AllResources as Resources, AnyEntry as Entry } from "../modes/all.ts";
export {
  type ModeName,
  type MoveOf,
  type RoundOf,
  resume,
  type SetupOf,
  start,
  type ViewOf,
} from "../modes/by-name.ts";
