/** The hosts of "You ask". This is apart from the mode, so that a menu need not load it. */
import type { AskHost } from "../rules/ask/round.ts";

export type { AskHost };

/** Each host, and what a player should know before choosing it. */
export const ASK_HOSTS: Readonly<Record<AskHost, string>> = {
  fair: "Picks something well known, and sticks to it.",
  greedy:
    "Picks nothing. It gives whichever answer keeps the most choices open, but never contradicts itself.",
};

/** The turns that a hint takes. */
export const HINT_PRICE = 2;
