/** The address that links point at. */

import { accept, type Result, reject } from "../errors.ts";
import { grouped } from "../text/phrases.ts";

/** Checks an address that the player set, and drops its fragment. */
export function readBase(typed: string): Result<string> {
  const base = typed.trim().replace(/#.*/s, "");
  if (/^(https?:\/\/[^\s/?]+|file:\/\/)\S*$/i.test(base) && base.length <= 2000)
    return accept(base);
  return reject(
    "bad-base",
    "The address must be a web address, such as https://example.org/fibber/.",
  );
}

/** A warning for an address that a friend cannot reach, if this is one. */
export function reachWarning(base: string): string | undefined {
  const local =
    /^(file:|https?:\/\/(([\w-]+\.)*localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])([:/?]|$))/i;
  if (!local.test(base)) return undefined;
  return "This link points at your own device, so a friend cannot open it with a tap. They can paste it into any copy of Fibber.";
}

/** Google Classroom, for one, takes little more than this. */
const SAFE_LENGTH = 2000;

/** A warning for a link that not every service will carry, if this is one. */
export function lengthWarning(link: string): string | undefined {
  if (link.length <= SAFE_LENGTH) return undefined;
  return `This link has ${grouped(link.length)} characters, and some services refuse one of over ${grouped(SAFE_LENGTH)}.`;
}
