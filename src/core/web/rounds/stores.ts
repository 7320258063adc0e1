/** Where the browser keeps rounds in progress. */
import { type StoredRound, storedRound } from "../../modes/kept-round.ts";
import { openQuickStore, type QuickStore } from "../quick-store.ts";

/** The rounds of which each tab has its own. */
export const tabRounds: QuickStore<StoredRound> = openQuickStore(storedRound);

/** The rounds that count only once, so that all tabs play the same one. */
export const sharedRounds: QuickStore<StoredRound> = openQuickStore(storedRound, {
  isShared: true,
});

/** Where the round of a name, such as `hangman/plain`, is stored. */
export function roundKey(name: string): string {
  return `round/${name}`;
}

/** This tab's round of a name, if it has one. */
export function roundNamed(name: string): StoredRound | undefined {
  return tabRounds.peek(roundKey(name));
}

/** Drops this tab's round of a name. */
export function dropRound(name: string): void {
  tabRounds.change(roundKey(name), () => undefined);
}
