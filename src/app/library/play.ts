/** `fibber/play`: whole rounds of every mode, which save as JSON and resume anywhere. */
import type { Entry as Stamped } from "../../core/history/entries.ts";
import type { AnyContent } from "../modes/all.ts";

export { InputError, type Rejection, type Result } from "../../core/errors.ts";
export type { SavedRound } from "../../core/modes/round.ts";
export type { AllResources as Resources } from "../modes/all.ts";
export {
  type ModeName,
  type MoveOf,
  type RoundOf,
  resume,
  type SetupOf,
  start,
  type ViewOf,
} from "../modes/by-name.ts";

/** One line of the history. */
export type Entry<Kind extends AnyContent = AnyContent> = Stamped<Kind>;
