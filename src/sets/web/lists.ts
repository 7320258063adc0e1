/** Saving, playing and removing the player's big word lists. */

import { roundKey } from "../../core/web/rounds/use-round.ts";
import { readSaved, writeSaved } from "../../core/web/saved.ts";
import { ownLists } from "../../hangman/web/own-lists.ts";
import { hangmanWorker } from "../../hangman/web/rounds.ts";
import { PREFERENCES_KEY, type Preferences } from "../../hangman/web/settings.tsx";

const PLAIN_ROUND = roundKey("hangman/plain");
const ROUNDS_ON_LISTS = [PLAIN_ROUND, roundKey("hangman/bluff")];

type Round = { readonly saved?: { readonly setup?: { readonly list?: string } } };

/** Stores a list, and gives its name; or nothing, if the player would rather keep one of that name. */
export async function saveList(title: string, bytes: Uint8Array): Promise<string | undefined> {
  const name = `file:${title}`;
  if ((await ownLists.get(name)) && !confirm(`Replace your list “${title}”?`)) return undefined;
  await hangmanWorker().addList(name, bytes);
  await ownLists.change([name], () => ({ v: 1, name, bytes }));
  return name;
}

/** Goes to Hangman, on a list. */
export function playList(name: string): void {
  choose(name);
  if (readSaved<Round>(PLAIN_ROUND)?.saved?.setup?.list !== name)
    writeSaved(PLAIN_ROUND, undefined);
  location.assign("#/hangman");
}

/** Removes a list, and any round on it. If Hangman is set to it, `successor` takes its place. */
export async function removeList(name: string, successor: string = "english"): Promise<void> {
  await ownLists.change([name], () => undefined);
  if (readSaved<Preferences>(PREFERENCES_KEY)?.list === name) choose(successor);
  for (const key of ROUNDS_ON_LISTS)
    if (readSaved<Round>(key)?.saved?.setup?.list === name) writeSaved(key, undefined);
}

function choose(list: string): void {
  writeSaved(PREFERENCES_KEY, { ...readSaved<Preferences>(PREFERENCES_KEY), list, length: 0 });
}
