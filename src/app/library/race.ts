/** `fibber/race`: the rules of the Merkle Race. `runRace` of `fibber/node` plays them on threads. */
export { InputError, type Rejection, type Result } from "../../core/errors.ts";
export type { RaceEnd, RaceEvent, RunningRace, RunOptions } from "../../race/rules/owner.ts";
export {
  type Grabber,
  grab,
  judge,
  offer,
  publish,
  type Race,
  type Reason,
  startRace,
} from "../../race/rules/race.ts";
