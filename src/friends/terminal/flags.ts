/** The flags of the commands that start a round between friends. */
import { unwrap } from "../../core/errors.ts";
import type { LinkOptions } from "../../core/terminal/link-flags.ts";
import { readMisses } from "../../hangman/rules/settings.ts";
import { FRIENDLY_MISSES } from "../rules/secret.ts";

/** Those flags. */
export interface FriendOptions extends LinkOptions {
  readonly misses?: string;
}

/** The misses of the round. */
export function missesOf({ misses }: FriendOptions): number {
  return misses === undefined ? FRIENDLY_MISSES : unwrap(readMisses(misses), "--misses");
}
