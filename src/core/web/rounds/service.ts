/** Runs in a game's worker: holds the history, and plays rounds. */

import { accept, type Result } from "../../errors.ts";
import type { Entry } from "../../history/entries.ts";
import { parseExcerpt } from "../../history/log.ts";
import { carryOut, type Played, type Task } from "../../modes/kept-round.ts";
import type { AnyMode } from "../../modes/mode.ts";
import { MissingResource, type Resources } from "../../modes/resources.ts";

/** A task, with its mode and the player's own date. The page holds the clock. */
export type Request = Task & { readonly mode: string; readonly today: string };

/** The round afterwards. */
export interface Shown<View = unknown> extends Played {
  readonly view: View;
}

/** What the worker of every game does. */
export interface RoundService {
  readsHistory(mode: string): boolean;
  /** Takes the lines of history, and keeps what a mode reads of them. */
  recall(mode: string, lines: readonly string[]): void;
  /**
   * Starts or resumes a round, and makes a move; or names a list or deck that the page must send
   * first. Throws if the round cannot be played.
   */
  play(request: Request): Result<Shown> | { readonly missing: string };
}

/** Plays a game's modes. Lists and decks may be added to `stock` later. */
export function roundService<Stock extends Resources>(
  modes: Readonly<Record<string, AnyMode>>,
  stock: Stock,
): RoundService {
  let history: readonly Entry[] = [];
  return {
    readsHistory: (mode) => modes[mode]?.reads !== undefined,
    recall(mode, lines) {
      history = parseExcerpt(lines, modes[mode]?.reads ?? { kinds: [] }).entries;
    },
    play(request) {
      const resources = { ...stock, history, today: request.today };
      try {
        const played = carryOut(modes[request.mode] as AnyMode, request, resources);
        if (!played.ok) return played;
        const { round, ...stored } = played.value;
        return accept({ ...stored, view: round.view });
      } catch (error) {
        if (error instanceof MissingResource) return { missing: error.resource };
        throw error;
      }
    },
  };
}
