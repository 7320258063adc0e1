/** A round of the smart guesser as it is saved, and the engine's round that follows from that. */
import * as v from "valibot";
import type { Entry } from "../../core/history/entries.ts";
import { flag, seed, whole } from "../../core/modes/checks.ts";
import type { Deck } from "../rules/deck.ts";
import type { Lesson } from "../rules/entries.ts";
import { teach } from "../rules/learning.ts";
import { lessonsAbout } from "../rules/lessons.ts";
import { replaySmart, type SmartRound, TURNS } from "../rules/smart/round.ts";
import type { Step } from "../rules/steps.ts";
import { answerSchema, stepsSchema } from "../rules/steps.ts";
import { checkUnchanged, deckIn } from "./decks.ts";
import type { TwentyResources } from "./game.ts";
import type { Debrief, Doubt } from "./teaching.ts";

/** The round as plain JSON. */
export interface SavedSmart {
  readonly deck: string;
  readonly seed: string;
  readonly steps: readonly Step[];
  readonly learn: boolean;
  /** The turns that it has. 20 unless given. */
  readonly turns?: number;
  /** It will ask for more turns when these run out. */
  readonly mayPlead?: boolean;
  readonly gaveUp?: boolean;
  readonly doubt?: Doubt;
  readonly debrief?: Debrief;
  readonly contrast?: Lesson["contrast"];
  /** Of a player's own deck as it is written, without its lessons. */
  readonly checksum?: number;
}

/** The round in play. */
export interface SmartState {
  readonly saved: SavedSmart;
  readonly round: SmartRound;
  readonly resources: TwentyResources;
}

const text = v.optional(v.string());

/** The schema of `SavedSmart`. */
export const savedSmart: v.GenericSchema<unknown, SavedSmart> = v.object({
  deck: v.string(),
  seed,
  steps: stepsSchema,
  learn: v.boolean(),
  turns: v.optional(whole),
  mayPlead: flag,
  gaveUp: flag,
  doubt: v.optional(
    v.object({
      typed: v.string(),
      item: v.object({ name: v.string(), spoken: v.string(), about: text, emoji: text }),
      deck: v.string(),
      isLikely: v.boolean(),
    }),
  ),
  debrief: v.optional(
    v.object({
      item: v.string(),
      isNew: v.boolean(),
      differences: v.array(
        v.object({ question: v.string(), answer: answerSchema, share: v.number() }),
      ),
      rival: text,
      elsewhere: text,
    }),
  ),
  contrast: v.optional(
    v.object({ question: v.string(), answer: v.picklist(["yes", "no"]), rival: v.string() }),
  ),
  checksum: v.optional(whole),
});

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
