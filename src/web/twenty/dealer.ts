/** The page's side of the Twenty Questions worker. */
import { builtInDeck } from "../../engine/twenty/built-in.ts";
import { lessonsOf, openDeck, titleOf } from "../decks/store.ts";
import { connect, type Remote } from "../workers/remote.ts";
import type * as api from "./table.ts";
import TableWorker from "./worker.ts?worker&inline";

/** The worker's functions. */
export const table: Remote<typeof api> = connect(new TableWorker());

/** Gives the worker a deck as it is now, with all that it has learned. */
export async function dealDeck(name: string): Promise<void> {
  const [deck, lessons] = await Promise.all([openDeck(name), lessonsOf(name)]);
  // The editor saves unfinished work, which must not reach a game.
  const checked = builtInDeck(name)
    ? deck
    : await (await import("../decks/clerk.ts")).clerk.validate(deck, titleOf(name));
  await table.load(name, checked, lessons);
}
