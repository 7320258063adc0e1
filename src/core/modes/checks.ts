/** Checks values that come from plain JavaScript or from storage. */
import * as v from "valibot";
import { accept, type Result, reject } from "../errors.ts";

/** Any text. The same seed and moves give the same round. */
export const seed: v.GenericSchema<unknown, string> = v.string();

/** A number that counts something. */
export const whole: v.GenericSchema<unknown, number> = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(0),
);

/** A mark that is set or left out. */
export const flag: v.OptionalSchema<v.BooleanSchema<undefined>, undefined> = v.optional(
  v.boolean(),
);

/** The value, or a sentence that names its first wrong field. `what` reads as in "the setup". */
export function check<Value>(
  schema: v.GenericSchema<unknown, Value>,
  value: unknown,
  what: string,
): Result<Value, "malformed"> {
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return accept(parsed.output);
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue);
  if (field && issue.expected === "never") return reject("malformed", `${what} has no "${field}".`);
  if (field && issue.input === undefined) return reject("malformed", `${what} needs "${field}".`);
  const problem = issue.expected
    ? `must be ${issue.expected}, not ${issue.received.slice(0, 60)}`
    : `cannot be ${issue.received.slice(0, 60)}`;
  return reject("malformed", field ? `${what}: "${field}" ${problem}.` : `${what} ${problem}.`);
}
