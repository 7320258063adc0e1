/** Reads a proof that was saved as JSON. */
import * as v from "valibot";
import { InputError } from "../../core/errors.ts";
import { describeIssue, parseJson } from "../../core/text/json.ts";
import type { Proof } from "./proof.ts";
import { isHexBytes, SCHEMES } from "./schemes.ts";

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const fields = v.object({
  scheme: v.picklist(SCHEMES),
  index: whole,
  size: whole,
  leaf: v.optional(v.string()),
  leafHex: v.optional(v.pipe(v.string(), v.check(isHexBytes, "must be pairs of hex digits"))),
  path: v.array(v.pipe(v.string(), v.regex(/^[\da-f]{64}$/i, "must be 64 hex digits"))),
});

/** Checks the form of a proof, but not whether it is true. */
export function parseProof(text: string, source: string): Proof {
  const refuse = (cause: string) =>
    new InputError(
      `${source}: this is not a proof: ${cause}. Make one with "fibber merkle proof".`,
    );
  const json = parseJson(text);
  if (json === undefined) throw refuse("it is not JSON");
  const read = v.safeParse(fields, json);
  if (!read.success) throw refuse(describeIssue(read.issues[0]));
  const { leaf, leafHex, ...rest } = read.output;
  if (leaf !== undefined && leafHex === undefined) return { ...rest, leaf };
  if (leafHex !== undefined && leaf === undefined) return { ...rest, leafHex };
  throw refuse('it needs either "leaf" or "leafHex"');
}
