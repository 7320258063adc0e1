/** Runs in the worker that plays Twenty Questions. */
import type { AnyMode } from "../../core/modes/mode.ts";
import { type RoundService, roundService } from "../../core/web/rounds/service.ts";
import type { TwentyResources } from "../modes/game.ts";
import type { Deck } from "../rules/deck.ts";
import { unpackDeck } from "../rules/packed.ts";

/** The worker's functions. */
export interface TwentyService extends RoundService {
  /** Keeps a deck. A built-in one comes as the text that it ships as. */
  addDeck(name: string, deck: Deck | string): void;
  /** Lets go of a deck that may have been edited or deleted. */
  dropDeck(name: string): void;
}

/** Makes them, for the modes that play on a deck. */
export function twentyService(modes: Readonly<Record<string, AnyMode>>): TwentyService {
  const decks: Record<string, Deck> = Object.create(null);
  return {
    ...roundService<TwentyResources>(modes, { decks }),
    addDeck(name, deck) {
      decks[name] = typeof deck === "string" ? unpackDeck(deck) : deck;
    },
    dropDeck(name) {
      delete decks[name];
    },
  };
}
