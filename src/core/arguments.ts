/** Checks for the library's entries, whose callers may have no types to stop a wrong argument. */
import { InputError } from "./errors.ts";

/** Throws unless a value is an object of named fields. `example` shows one. */
export function checkFields(value: unknown, what: string, example: string): void {
  if (typeof value !== "object" || value === null || Array.isArray(value))
    throw new InputError(`${what} must be an object, such as ${example}.`);
}

/** Throws unless settings have a seed. Without one, every round would be the same round. */
export function checkSeed(settings: { readonly seed: unknown }): void {
  checkFields(settings, "The settings", '{ seed: "any text" }');
  if (typeof settings.seed !== "string" && typeof settings.seed !== "number")
    throw new InputError(
      'The settings need a "seed": any text. The same seed gives the same round.',
    );
}
