/** What a mode is. Each one holds all of its own rules: defaults, moves, endings and history. */
import type { GenericSchema } from "valibot";
import type { Result } from "../errors.ts";
import type { Content } from "../history/entries.ts";
import type { Resources } from "./resources.ts";

/**
 * One way to play. `Saved` is the round as plain JSON, and `State` is the same with the engine's
 * work on it. A mode only ever sees values that passed its schemas.
 */
export interface Mode<Setup, Saved, State, Move, View> {
  readonly name: string;
  readonly schemas: {
    readonly setup: GenericSchema<unknown, Setup>;
    readonly saved: GenericSchema<unknown, Saved>;
    readonly move: GenericSchema<unknown, Move>;
  };
  /** Set where a later entry of a round replaces an earlier one. Otherwise every ending stands. */
  readonly revisesHistory?: boolean;
  /** Settles whatever the setup leaves open. Throws an `InputError` if it cannot be played. */
  begin(setup: Setup, resources: Resources): Saved;
  /** Replays a saved round. Throws an `InputError` if it no longer fits its list or deck. */
  restore(saved: Saved, resources: Resources): State;
  /** Hints, undo, calls and teaching are moves too. */
  play(state: State, move: Move): Result<State>;
  /** What the player may see, and which moves are open. */
  view(state: State): View;
  /** What history should hold of the round as it stands. */
  entries(state: State): readonly Content[];
  save(state: State): Saved;
}
