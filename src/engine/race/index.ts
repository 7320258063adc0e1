/** `fibber/race`: the rules of the Merkle Race. `runRace` of `fibber/node` plays them on threads. */
export { InputError, type Rejection, type Result } from "../errors.ts";
export type { RaceEnd, RaceEvent, RunningRace, RunOptions } from "./owner.ts";
export {
  type Grabber,
  grab,
  judge,
  offer,
  publish,
  type Race,
  type Reason,
  startRace,
} from "./rules.ts";
