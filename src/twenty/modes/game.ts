/** What the modes of Twenty Questions have in common, as the rest of the program sees them. */
import type { GameFacts } from "../../core/history/counting.ts";
import type { Resources } from "../../core/modes/resources.ts";
import type { Deck } from "../rules/deck.ts";
import { lessonEntry, twentyEntry } from "../rules/entries.ts";

/** The game. */
export const TWENTY_GAME: GameFacts = {
  title: "Twenty Questions",
  rounds: twentyEntry,
  otherKinds: [lessonEntry],
  winning: {
    label: "guessed",
    note: "In Twenty Questions, a win is a right guess by whoever was asking.",
  },
};

/** The modes' titles. They are apart from the modes, so that the tabs need not load any rules. */
export const TITLES = { smart: "I guess", ask: "You ask", classic: "Classic" } as const;

/** What a round of Twenty Questions may need from outside. */
export interface TwentyResources extends Resources {
  /** Decks by name. */
  readonly decks?: Readonly<Record<string, Deck>>;
}
