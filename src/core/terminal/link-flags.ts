/** The flags that the commands which make links share. */

import { unwrap } from "../errors.ts";
import { reachWarning, readBase } from "../links/base.ts";
import { warn } from "./output.ts";
import { DEFAULT_PORT, webAddress } from "./web-address.ts";

/** Those flags. */
export interface LinkOptions {
  readonly json?: boolean;
  readonly base?: string;
}

/** The address that links point at. Unless one is set, a reply goes where the `answered` link did. */
export function baseOf({ base }: LinkOptions, answered = ""): string {
  const theirs = readBase(/https?:\/\/[!-~]*?(?=#)/.exec(answered)?.[0] ?? "");
  const usual = process.env.FIBBER_BASE || (theirs.ok ? theirs.value : webAddress(DEFAULT_PORT));
  return unwrap(readBase(base ?? usual), base === undefined ? "FIBBER_BASE" : "--base");
}

/** Gives an address back, after a warning if a friend cannot reach it. */
export function warnOfReach(base: string): string {
  const warning = reachWarning(base);
  if (warning) warn(`${warning} Set --base or FIBBER_BASE to a copy that is online.`);
  return base;
}
