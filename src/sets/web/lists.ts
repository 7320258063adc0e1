/** Saving, playing and removing the player's big word lists. */

import { dropRound, roundKey, roundNamed, tabRounds } from "../../core/web/rounds/stores.ts";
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

/** Removes a list. Its `successor`, the same list under a new name, takes over its rounds. */
export async function removeList(name: string, successor?: string): Promise<void> {
  await ownLists.change(name, () => undefined);
  chooseList(successor ?? "english", name);
  for (const round of ROUNDS_ON_LISTS.filter((round) => listOfRound(round) === name))
    await tabRounds.change(roundKey(round), (stored) => {
      if (!stored || !successor) return undefined;
      const saved = stored.saved as SavedOnList;
      return { ...stored, saved: { ...saved, setup: { ...saved.setup, list: successor } } };
    });
}

function listOfRound(name: string): string | undefined {
  return (roundNamed(name)?.saved as Partial<SavedOnList> | undefined)?.setup?.list;
}
