/** The address that links point at. */
import { readSaved } from "./saved.ts";

/** Where the player's own base address is saved. */
export const BASE_KEY = "settings/links";

/** The address that the player set, or else this page's. */
export function baseAddress(): string {
  return readSaved<{ base: string }>(BASE_KEY)?.base || location.href.replace(/[?#].*/s, "");
}
