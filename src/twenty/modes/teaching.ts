/** After a round of the smart guesser: finding out what the item was, and what to learn from it. */

import * as v from "valibot";
import { accept, type Result, reject } from "../../core/errors.ts";
import type { Infer } from "../../core/schemas.ts";
import { readYesNo } from "../../core/text/yes-no.ts";
import { type Deck, keyOf } from "../rules/deck.ts";
import { differenceSchema, differences, nearestRival } from "../rules/learning.ts";
import { findItem } from "../rules/names.ts";
import type { SmartRound } from "../rules/smart/round.ts";
import { otherDecks } from "./choices.ts";
import { itemViewSchema, viewItem } from "./decks.ts";
import type { TwentyResources } from "./game.ts";

/** The schema of a debrief. */
export const debriefSchema = v.object({
  item: v.string(),
  isNew: v.boolean(),
  differences: v.array(differenceSchema),
  /** The item that it is most easily taken for. The player may give a question that parts them. */
  rival: v.optional(v.string()),
  /** The other built-in deck that has the item. This one then learns nothing. */
  elsewhere: v.optional(v.string()),
});

/** What the item turned out to be, and how it compared with the deck before that learned from it. */
export type Debrief = Infer<typeof debriefSchema>;

/** The schema of a doubt. */
export const doubtSchema = v.object({
  typed: v.string(),
  item: itemViewSchema,
  deck: v.string(),
  /** It is an alias or a plural of the item, and not just spelled like it. */
  isLikely: v.boolean(),
});

/** An item that a typed name may mean. The player says whether it does. */
export type Doubt = Infer<typeof doubtSchema>;

/** A typed name or question, tidied. An answer or a command left over from the round is neither. */
export function readTaught(typed: string): Result<string> {
  const text = typed.trim().replace(/\s+/g, " ");
  return text === "" || text.startsWith("/") || readYesNo(text).ok
    ? reject("leftover", "The round is over. Type some words, or skip this.")
    : accept(text);
}

/** The known item that a name most likely means: in this deck, or else in another built-in one. */
export function lookUp(
  typed: string,
  name: string,
  deck: Deck,
  { decks = {} }: TwentyResources,
): Doubt | undefined {
  const others = otherDecks(name).flatMap((other) =>
    decks[other] ? { name: other, deck: decks[other] } : [],
  );
  const matches = [{ name, deck }, ...others].flatMap(({ name, deck }) => {
    const found = findItem(deck, typed);
    if (!found) return [];
    const item = viewItem(name, deck, found.item.name);
    return { typed, item, deck: name, isLikely: found.exact };
  });
  return matches.find((match) => match.isLikely) ?? matches[0];
}

/** Whether the player typed the item's very name, so that there is nothing to ask. */
export function isVerbatim({ typed, item }: Doubt): boolean {
  return [item.name, item.spoken].some((name) => keyOf(name) === keyOf(typed));
}

/** Compares a round with its deck's row for an item. */
export function debriefOf(
  round: SmartRound,
  item: string,
  { isNew, wantsRival }: { isNew: boolean; wantsRival: boolean },
): Debrief {
  return {
    item,
    isNew,
    differences: isNew ? [] : differences(round.settings.deck, round.steps, item),
    rival: wantsRival ? nearestRival(round, item) : undefined,
  };
}
