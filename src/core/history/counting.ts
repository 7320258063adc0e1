/** What statistics know of a game, and of a mode's rounds. */
import type { Content, Entry, EntryKind } from "./entries.ts";

/** What statistics read in the entry of a finished round. */
export interface Finished extends Content {
  readonly mode: string;
  readonly won: boolean;
  readonly host?: string;
  /** Names a friend's challenge. */
  readonly link?: string;
  readonly hinted?: boolean;
  readonly practice?: boolean;
  readonly points?: number;
}

/** A game, which its modes share. */
export interface GameFacts {
  readonly title: string;
  /** The entry that a finished round leaves. */
  readonly rounds: EntryKind<Finished>;
  /** Any other entries that it writes. */
  readonly otherKinds?: readonly EntryKind[];
  /** Says what a win is, where that is not plain. */
  readonly winning?: { readonly label: string; readonly note: string };
}

/** Runs of wins. */
export interface Streaks {
  /** The run that is still going. */
  readonly streak: number;
  readonly bestStreak: number;
}

/** Where a mode's statistics differ from the usual: one row under its title, with every round. */
export interface Counting {
  /** What its entries give as their `mode`, if not its name. */
  readonly recordedAs?: readonly string[];
  /** The row for a round: its name for programs, and its title for people. */
  rowOf?(round: Finished): { readonly name: string; readonly title: string };
  /** Of the rounds for which this is the same text, only the first counts. */
  onceFor?(round: Entry<Finished>): string | undefined;
  /** Its own measure of a streak, from its rounds and the player's date. */
  streaksOf?(rounds: readonly Entry[], today?: string): Streaks;
}

/** The share of wins, rounded, but never to 100% or 0% unless that is so. */
export function winRate({ wins, rounds }: { wins: number; rounds: number }): string {
  const percent = Math.round((100 * wins) / rounds);
  return `${Math.min(wins < rounds ? 99 : 100, Math.max(wins > 0 ? 1 : 0, percent))}%`;
}
