/** Where the page plays Hangman. */

import type { Remote } from "comlink";
import { workerOf } from "../../core/web/games.ts";
import type { GameClient } from "../../core/web/rounds/client.ts";
import { markedBytes, ownLists } from "./own-lists.ts";
import type { HangmanService } from "./service.ts";

/** The functions of Hangman's worker. */
export function hangmanWorker(): Remote<HangmanService> {
  return workerOf("hangman");
}

/** Hangman's worker, and the player's own lists for it. */
export const HANGMAN: GameClient = { worker: hangmanWorker, send };

/** The lengths that a list has words of. */
export async function lengthsIn(name: string): Promise<readonly number[]> {
  return (await hangmanWorker().lengthsIn(name)) ?? send(name).then(() => lengthsIn(name));
}

async function send(name: string): Promise<void> {
  const stored = await ownLists.get(name);
  if (!stored)
    throw new Error("That word list is no longer stored. Choose another in the settings.");
  await hangmanWorker().addList(name, markedBytes(stored));
}
