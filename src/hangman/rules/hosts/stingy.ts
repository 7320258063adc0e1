/** The host that hates to give a letter away. */
import { best } from "../../../core/lists.ts";
import type { Host } from "../host.ts";

/** Keeps the family that reveals the fewest letters, however small it is. */
export const stingy: Host = (families) =>
  best(families, (family) => [-family.revealed, family.size]);
