/** What a mode is. Each one holds all of its own rules: defaults, moves, endings and history. */
import type { GenericSchema } from "valibot";
import type { Result } from "../errors.ts";
import type { Counting, GameFacts } from "../history/counting.ts";
import type { Content } from "../history/entries.ts";
import type { Excerpt } from "../history/log.ts";
import type { Resources } from "./resources.ts";

/**
 * One way to play. `Saved` is the round as plain JSON, and `State` is the same with the engine's
 * work on it. A mode only ever sees values that passed its schemas.
 */
export interface Mode<Setup, Saved, State, Move, View, Needs extends Resources = Resources> {
  /** As programs and saved rounds know it. */
  readonly name: string;
  /** As players know it. */
  readonly title: string;
  /** A mode that leaves nothing in history has none. */
  readonly game?: GameFacts;
  /** What follows `fibber` to play it. A mode that has this is on the terminal's menu. */
  readonly command?: string;
  /** The history that its resources should hold. Without it, a round need not wait for any. */
  readonly reads?: Excerpt;
  readonly counting?: Counting;
  readonly schemas: {
    readonly setup: GenericSchema<unknown, Setup>;
    readonly saved: GenericSchema<unknown, Saved>;
    readonly move: GenericSchema<unknown, Move>;
  };
  /** Set where a later entry of a round replaces an earlier one. Otherwise every ending stands. */
  readonly revisesHistory?: boolean;
  /** Settles whatever the setup leaves open. Throws an `InputError` if it cannot be played. */
  begin(setup: Setup, resources: Needs): Saved;
  /** Replays a saved round. Throws an `InputError` if it no longer fits its list or deck. */
  restore(saved: Saved, resources: Needs): State;
  /** Hints, undo, calls and teaching are moves too. */
  play(state: State, move: Move): Result<State>;
  /** What the player may see, and which moves are open. */
  view(state: State): View;
  /** What history should hold of the round as it stands. */
  entries(state: State): readonly Content[];
  save(state: State): Saved;
}

/** A mode, to code that loops over them all. */
export type AnyMode = Mode<unknown, unknown, unknown, unknown, unknown>;

/** How a mode is set up. */
export type SetupIn<Of extends AnyMode> = Parameters<Of["begin"]>[0];

/** A move of a mode. */
export type MoveIn<Of extends AnyMode> = Parameters<Of["play"]>[1];

/** What the player of a mode sees. */
export type ViewIn<Of extends AnyMode> = ReturnType<Of["view"]>;
