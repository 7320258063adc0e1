/** `fibber open`: hands a link to the part that made it. */
import { isSharedLink } from "../../core/links/envelope.ts";
import type { HangmanOptions } from "../../hangman/terminal/session.ts";

/** Opens any link, or a stored round by its code. */
export async function open(pasted: string, options: HangmanOptions): Promise<void> {
  if (pasted.includes("#") && isSharedLink(pasted))
    return (await import("../../sets/terminal/open.ts")).playShared(pasted, options);
  return (await import("../../friends/terminal/open.ts")).open(pasted, options);
}
