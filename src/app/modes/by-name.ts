/** Starts and resumes rounds of any mode, by its name. */
import * as v from "valibot";
import { InputError, unwrap } from "../../core/errors.ts";
import { check } from "../../core/modes/checks.ts";
import type { AnyMode, MoveIn, SetupIn, ViewIn } from "../../core/modes/mode.ts";
import { type Round, resumeMode, type SavedRound, startMode } from "../../core/modes/round.ts";
import { parseJson } from "../../core/text/json.ts";
import { quoted, series } from "../../core/text/phrases.ts";
import { type AllResources, type AnyContent, MODES, type MODES_BY_NAME } from "./all.ts";

type Modes = typeof MODES_BY_NAME;

/** The name of a mode. */
export type ModeName = keyof Modes;
/** How a mode is set up. */
export type SetupOf<Name extends ModeName> = SetupIn<Modes[Name]>;
/** A move of a mode. */
export type MoveOf<Name extends ModeName> = MoveIn<Modes[Name]>;
/** What the player of a mode sees. */
export type ViewOf<Name extends ModeName> = ViewIn<Modes[Name]>;
/** A round of a mode. */
export type RoundOf<Name extends ModeName> = Round<MoveOf<Name>, ViewOf<Name>, AnyContent>;

const resourcesSchema = v.strictObject({
  lists: v.optional(v.record(v.string(), v.unknown())),
  isCommon: v.optional(v.function()),
  hosts: v.optional(v.record(v.string(), v.function())),
  decks: v.optional(v.record(v.string(), v.unknown())),
  history: v.optional(v.instance(Array)),
  today: v.optional(v.pipe(v.string(), v.isoDate())),
});
const savedSchema = v.object({ v: v.number(), mode: v.string(), round: v.unknown() });

/** Starts a round. Throws an `InputError` that names whatever cannot be played. */
export function start<Name extends ModeName>(
  name: Name,
  setup: SetupOf<Name>,
  resources: AllResources = {},
): RoundOf<Name> {
  return startMode(modeNamed(name), setup, checked(resources)) as RoundOf<Name>;
}

/**
 * Takes up a round from `JSON.stringify(round)`, as text or parsed, with the resources that it
 * began with. Throws an `InputError` if it is damaged, or if its list or deck has changed.
 */
export function resume<Name extends ModeName = ModeName>(
  saved: string | SavedRound,
  resources: AllResources = {},
): RoundOf<Name> {
  const value = typeof saved === "string" ? parseJson(saved) : saved;
  const { v: version, mode, round } = unwrap(check(savedSchema, value, "The saved round"));
  if (version !== 1) throw new InputError("This round was saved by a newer Fibber.");
  return resumeMode(modeNamed(mode), round, checked(resources)) as RoundOf<Name>;
}

function modeNamed(name: string): AnyMode {
  const mode = MODES.find((mode) => mode.name === String(name).toLowerCase());
  if (mode) return mode;
  const names = series(MODES.map((mode) => mode.name).sort(), "or");
  throw new InputError(`There is no mode ${quoted(String(name))}. Choose ${names}.`);
}

function checked(resources: AllResources): AllResources {
  unwrap(check(resourcesSchema, resources, "The resources argument"));
  return resources;
}
