/** The browser, as the flows between friends see it. */
import * as v from "valibot";
import { openBrowserStore } from "../../core/web/browser-store.ts";
import { openQuickStore } from "../../core/web/quick-store.ts";
import { randomHex } from "../../core/web/random-hex.ts";
import { hangmanWorker } from "../../hangman/web/rounds.ts";
import { type Device, openFriendStores } from "../modes/device.ts";
import type { KeptRecord } from "../rules/records.ts";

/** This browser. */
export const device: Device = {
  ...openFriendStores(openBrowserStore),
  now: () => ({ at: new Date().toISOString(), id: randomHex(5) }),
  isListed: (word) => hangmanWorker().isListed(word),
};

/** The codes of seals that could not be stored, and last only as long as this page. */
export const unstored: Set<string> = new Set();

/** The schema of a keeper's board. */
export const keeperBoard = v.object({ guesses: v.optional(v.array(v.string()), []) });

/** Where the guesses on a keeper's board are saved. */
export function boardKey(code: string): string {
  return `keeper/${code}`;
}

/** Stores a secret that the player has just sealed. */
export async function keepSeal(record: KeptRecord): Promise<void> {
  const { code } = record.opening;
  if (!(await device.kept.change(code, () => record))) unstored.add(code);
}

/** Removes a kept secret, and its board. */
export async function removeKept(code: string): Promise<void> {
  checkRemoved(code, await device.kept.change(code, () => undefined));
  await openQuickStore(keeperBoard).change(boardKey(code), () => undefined);
}

/** Throws if a round that had been stored is still there. */
export function checkRemoved(code: string, isRemoved: boolean): void {
  if (!isRemoved && !unstored.has(code))
    throw new Error("This round could not be removed: the browser’s storage is blocked or full.");
}
