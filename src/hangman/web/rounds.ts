/** Where the page plays Hangman. */

import { hangmanWorker as worker } from "../../core/web/games.ts";
import type { GameClient } from "../../core/web/rounds/client.ts";
import { markedBytes, ownLists } from "./own-lists.ts";

/** Hangman's worker, and the player's own lists for it. */
export const HANGMAN: GameClient = { worker, send };

/** The lengths that a list has words of. */
export async function lengthsIn(name: string): Promise<readonly number[]> {
  return (await worker().lengthsIn(name)) ?? send(name).then(() => lengthsIn(name));
}

async function send(name: string): Promise<void> {
  const stored = await ownLists.get(name);
  if (!stored)
    throw new Error("That word list is no longer stored. Choose another in the settings.");
  await worker().addList(name, markedBytes(stored));
}
