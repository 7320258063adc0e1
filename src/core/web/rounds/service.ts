/** Runs in a game's worker: holds the history, and plays rounds. */
import * as v from "valibot";
import { type Result, reject } from "../../errors.ts";
import type { Entry } from "../../history/entries.ts";
import { parseExcerpt } from "../../history/log.ts";
import type { AnyMode } from "../../modes/mode.ts";
import type { Stamp } from "../../modes/record.ts";
import { MissingResource, type Resources } from "../../modes/resources.ts";
import { resumeMode, startMode } from "../../modes/round.ts";

/** A round to start or to take up, and a move to make in it. */
export type Task = {
  readonly move?: unknown;
  readonly recorded: readonly Entry[];
  readonly stamp: Stamp;
} & ({ readonly setup: unknown } | { readonly saved: unknown });

/** A task, with its mode and the player's own date. The page holds the clock. */
export type Request = Task & { readonly mode: string; readonly today: string };

/** The round afterwards. */
export interface Played<View = unknown> {
  readonly view: View;
  readonly saved: unknown;
  /** What history should hold of it. */
  readonly recorded: readonly Entry[];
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
  play(request: Request): Result<Played> | { readonly missing: string };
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
        return playIn(modes[request.mode] as AnyMode, request, resources);
      } catch (error) {
        if (error instanceof MissingResource) return { missing: error.resource };
        throw error;
      }
    },
  };
}

function playIn(mode: AnyMode, task: Task, resources: Resources): Result<Played> {
  if ("saved" in task && !v.is(mode.schemas.saved, task.saved))
    return reject("damaged", "It was damaged.");
  const before =
    "setup" in task
      ? startMode(mode, task.setup, resources)
      : resumeMode(mode, task.saved, resources);
  const after = task.move ? before.play(task.move) : undefined;
  if (after && !after.ok) return after;
  const round = after?.value ?? before;
  const recorded = round.record(task.recorded, task.stamp);
  return { ok: true, value: { view: round.view, saved: round.toJSON().round, recorded } };
}
