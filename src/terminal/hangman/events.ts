/** What a game of Hangman says. */

import type { Call, Reckoning } from "../../play/hangman/bluff.ts";
import type { Review } from "../../play/hangman/guessing.ts";

/** The board, as every event that changes it carries it. */
export interface BoardFields {
  readonly pattern: string;
  readonly wrong: readonly string[];
  readonly missesLeft: number;
  /** The misses that the round began with. */
  readonly misses: number;
  /** Only under `--debug`. */
  readonly candidates?: number;
}

/** Every event but `prompt` and `invalid`. */
export type HangmanEvent =
  | ({ readonly event: "start" | "undo" } & BoardFields)
  | ({ readonly event: "guess"; readonly guess: string; readonly hit: boolean } & BoardFields)
  | { readonly event: "hint"; readonly letter: string | null; readonly exact: boolean }
  | {
      readonly event: "end";
      readonly won: boolean;
      readonly word: string;
      readonly hinted: boolean;
      readonly practice: boolean;
      readonly points?: number;
    }
  | ({ readonly event: "review" } & Review)
  | { readonly event: "note" | "share"; readonly text: string }
  | { readonly event: "seal"; readonly code: string; readonly root: string }
  | ({ readonly event: "call"; readonly root: string } & Call)
  | ({ readonly event: "reckoning" } & Reckoning);
