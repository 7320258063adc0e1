/** Saving, playing and removing the player's big word lists. */

import { dropRound, roundNamed } from "../../core/web/rounds/stores.ts";
import type { SavedOnList } from "../../hangman/modes/plain.ts";
import { ownLists } from "../../hangman/web/own-lists.ts";
import { hangmanWorker } from "../../hangman/web/rounds.ts";
import { chooseList } from "../../hangman/web/settings.tsx";

const PLAIN_ROUND = "hangman/plain";
const ROUNDS_ON_LISTS = [PLAIN_ROUND, "hangman/bluff"];

/** Stores a list, and gives its name; or nothing, if the player would rather keep one of that name. */
export async function saveList(title: string, bytes: Uint8Array): Promise<string | undefined> {
  const name = `file:${title}`;
  if ((await ownLists.get(name)) && !confirm(`Replace your list “${title}”?`)) return undefined;
  await hangmanWorker().addList(name, bytes);
  await ownLists.change(name, () => ({ v: 1, name, bytes }));
  return name;
}

/** Goes to Hangman, on a list. */
export function playList(name: string): void {
  chooseList(name);
  if (listOfRound(PLAIN_ROUND) !== name) dropRound(PLAIN_ROUND);
  location.assign("#/hangman");
}

/** Removes a list, and any round on it. If Hangman is set to it, `successor` takes its place. */
export async function removeList(name: string, successor: string = "english"): Promise<void> {
  await ownLists.change(name, () => undefined);
  chooseList(successor, name);
  for (const round of ROUNDS_ON_LISTS) if (listOfRound(round) === name) dropRound(round);
}

function listOfRound(name: string): string | undefined {
  return (roundNamed(name)?.saved as Partial<SavedOnList> | undefined)?.setup?.list;
}
