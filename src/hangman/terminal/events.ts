/** What a game of Hangman says. */

import type { Call, Reckoning } from "../rules/bluff.ts";
import type { Review } from "../rules/review.ts";

/** The board, as every event that changes it carries it. */
export interface BoardFields {
  readonly pattern: string;
  readonly wrong: readonly string[];
  readonly missesLeft: number;
  /** The misses that the round began with. */
  readonly misses: number;
  /** Only under `--debug`. */
  readonly candidates?: number;
  /** Set where balloons take the place of the gallows. */
  readonly gentle?: boolean;
}

/** What `start` says of a set's entry. */
export interface EntryFields {
  readonly clue: string | null;
  readonly number: number;
  readonly of: number;
}

/** Every event but `prompt` and `invalid`. */
export type HangmanEvent =
  | ({ readonly event: "start" } & BoardFields & Partial<EntryFields>)
  | ({ readonly event: "undo" } & BoardFields)
  | ({ readonly event: "guess"; readonly guess: string; readonly hit: boolean } & BoardFields)
  | { readonly event: "hint"; readonly letter: string | null; readonly exact: boolean }
  | {
      readonly event: "end";
      readonly won: boolean;
      readonly word: string;
      readonly meaning: string | null;
      readonly hinted: boolean;
      readonly practice: boolean;
      readonly points?: number;
    }
  | ({ readonly event: "review" } & Review)
  | { readonly event: "note" | "share"; readonly text: string }
  | { readonly event: "seal"; readonly code: string; readonly root: string }
  | ({ readonly event: "call"; readonly root: string } & Call)
  | ({ readonly event: "reckoning" } & Reckoning);
