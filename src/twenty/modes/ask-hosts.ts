/** The hosts of "You ask". This is apart from the mode, so that a menu need not load it. */
import * as v from "valibot";
import type { AskHost } from "../rules/ask/round.ts";

/** Each host, and what a player should know before choosing it. */
export const ASK_HOSTS: Readonly<Record<AskHost, string>> = {
  fair: "Picks something well known, and sticks to it.",
  greedy:
    "Picks nothing. It gives whichever answer keeps the most choices open, but never contradicts itself.",
};

/** The schema of a host's name. */
export const hostSchema: v.GenericSchema<unknown, AskHost> = v.picklist(
  Object.keys(ASK_HOSTS) as AskHost[],
);

/** The turns that a hint takes. */
export const HINT_PRICE = 2;
