/** The worker that plays Twenty Questions. */
import { expose } from "comlink";
import { roundService } from "../../core/web/rounds/service.ts";
import type { Deck } from "../modes/decks.ts";
import * as modes from "../modes/modes.ts";
import { unpackDeck } from "../rules/packed.ts";

const decks: Record<string, Deck> = Object.create(null);

const service = {
  ...roundService(modes, { decks }),
  /** Keeps a deck. A built-in one comes as the text that it ships as. */
  addDeck(name: string, deck: Deck | string): void {
    decks[name] = typeof deck === "string" ? unpackDeck(deck) : deck;
  },
  /** Lets go of a deck that may have been edited or deleted. */
  dropDeck(name: string): void {
    delete decks[name];
  },
};

/** The worker's functions. */
export type TwentyService = typeof service;

expose(service);
