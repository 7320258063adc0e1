/** A round of the smart guesser as it is saved, and the engine's round that follows from that. */

import * as v from "valibot";
import type { Entry } from "../../core/history/entries.ts";
import { flag, seed, whole } from "../../core/modes/checks.ts";
import type { Infer } from "../../core/schemas.ts";
import type { Deck } from "../rules/deck.ts";
import { lessonSchema } from "../rules/entries.ts";
import { teach } from "../rules/learning.ts";
import { lessonsAbout } from "../rules/lessons.ts";
import { replaySmart, type SmartRound } from "../rules/smart/round.ts";
import { stepsSchema, TURNS } from "../rules/steps.ts";
import { checkUnchanged, deckIn } from "./decks.ts";
import type { TwentyResources } from "./game.ts";
import { debriefSchema, doubtSchema } from "./teaching.ts";

/** The schema of a saved round. */
export const savedSmart = v.object({
  deck: v.string(),
  seed,
  steps: stepsSchema,
  learn: v.boolean(),
  /** The turns that it has. 20 unless given. */
  turns: v.optional(whole),
  /** It will ask for more turns when these run out. */
  mayPlead: flag,
  gaveUp: flag,
  doubt: v.optional(doubtSchema),
  debrief: v.optional(debriefSchema),
  contrast: lessonSchema.entries.contrast,
  /** Of a player's own deck as it is written, without its lessons. */
  checksum: v.optional(whole),
});

/** The round as plain JSON. */
export type SavedSmart = Infer<typeof savedSmart>;

/** The round in play. */
export interface SmartState {
  readonly saved: SavedSmart;
  readonly round: SmartRound;
  readonly resources: TwentyResources;
}

/** Replays a saved round on its deck, as the player's lessons leave that. */
export function restoreSmart(saved: SavedSmart, resources: TwentyResources): SmartState {
  const { seed, turns = TURNS } = saved;
  const written = deckIn(resources, saved.deck);
  checkUnchanged(saved.deck, written, saved.checksum);
  const deck = taughtDeck(saved.deck, written, resources.history ?? NONE);
  return { saved, round: replaySmart({ deck, seed, turns }, saved.steps), resources };
}

const NONE: readonly Entry[] = [];
// The guesser's tables are slow to build, and last as long as the taught deck does.
const taught = new WeakMap<Deck, { history: readonly Entry[]; length: number; deck: Deck }>();

function taughtDeck(name: string, written: Deck, history: readonly Entry[]): Deck {
  const last = taught.get(written);
  if (last?.history === history && last.length === history.length) return last.deck;
  const lessons = lessonsAbout(name, written, history).map((entry) => entry.lesson);
  const deck = teach(written, lessons);
  taught.set(written, { history, length: history.length, deck });
  return deck;
}
