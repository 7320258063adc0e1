/** `fibber open`, for a set or a deck. */

import type { GameOptions } from "../../core/terminal/talk.ts";
import { playTwenty } from "../../twenty/terminal/command.ts";
import { historyName } from "../../twenty/terminal/open-deck.ts";
import { parseSharedLink } from "../rules/shared.ts";
import { playSet } from "./dialogue.ts";

/** Plays what a link holds. */
export async function playShared(pasted: string, options: GameOptions): Promise<void> {
  const shared = parseSharedLink(pasted);
  if (shared.kind === "set") return playSet({ set: shared.set }, options);
  // Its lessons are kept apart from those of the player's own file of that name.
  const deck = historyName(`${shared.title} (shared)`);
  const flags = {
    ...options,
    learn: true,
    ask: shared.mode === "ask",
    classic: shared.mode === "classic",
  };
  return playTwenty(flags, { [deck]: shared.deck }, deck);
}
