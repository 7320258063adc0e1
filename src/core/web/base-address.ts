/** The address that links point at. */

import * as v from "valibot";
import { openQuickStore } from "./quick-store.ts";

/** Where the player's own base address is saved. */
export const BASE_KEY = "settings/links";

/** Its schema. */
export const baseSettings = v.object({ base: v.optional(v.string(), "") });

/** The address that the player set, or else this page's. */
export function baseAddress(): string {
  return openQuickStore(baseSettings).peek(BASE_KEY)?.base || location.href.replace(/[?#].*/s, "");
}
