/** What history holds of a race. */
import * as v from "valibot";
import { type Infer, texts } from "../../core/schemas.ts";

/** The schema of a finished race. */
export const raceEntry = v.object({
  kind: v.literal("race"),
  /** `classic` or `hard`. */
  mode: v.string(),
  expected: v.string(),
  built: texts,
  stolen: texts,
  reason: v.string(),
  won: v.boolean(),
});

/** A finished race. */
export type RaceEntry = Infer<typeof raceEntry>;
