/** A round of any mode, as front ends and programs hold it. */
import { accept, type Result, unwrap } from "../errors.ts";
import type { Content, Entry } from "../history/entries.ts";
import { check } from "./checks.ts";
import type { Mode } from "./mode.ts";
import { record, type Stamp } from "./record.ts";
import type { Resources } from "./resources.ts";

/** A round as plain JSON. It holds the round's secrets, so keep it from the player. */
export interface SavedRound<Name extends string = string> {
  readonly v: 1;
  readonly mode: Name;
  readonly round: unknown;
}

/** A round at one moment. A move gives a new one, and leaves this as it is. */
export interface Round<Move, View, Kinds extends Content = Content> {
  /** What the player may see. */
  readonly view: View;
  /** Gives the next round, or says why the move was not taken. */
  play(move: Move): Result<Round<Move, View, Kinds>>;
  /** What history should hold of the round as it stands. */
  entries(): readonly Kinds[];
  /**
   * The same as entries to store. Pass what the last call gave for this round: entries keep their
   * IDs, and any that no longer hold are withdrawn.
   */
  record(recorded: readonly Entry[], stamp: Stamp): Entry<Kinds>[];
  /** `JSON.stringify` calls this. */
  toJSON(): SavedRound;
}

/** Starts a round. Throws an `InputError` for a setup that cannot be played. */
export function startMode<Setup, Saved, State, Move, View, Needs extends Resources>(
  mode: Mode<Setup, Saved, State, Move, View, Needs>,
  setup: NoInfer<Setup>,
  resources: NoInfer<Needs>,
): Round<Move, View> {
  const checked = unwrap(check(mode.schemas.setup, setup, `The setup of ${mode.name}`));
  return roundOf(mode, mode.restore(mode.begin(checked, resources), resources));
}

/** Takes up a saved round. Throws an `InputError` if it is damaged, or no longer fits. */
export function resumeMode<Setup, Saved, State, Move, View, Needs extends Resources>(
  mode: Mode<Setup, Saved, State, Move, View, Needs>,
  saved: unknown,
  resources: NoInfer<Needs>,
): Round<Move, View> {
  const checked = unwrap(check(mode.schemas.saved, saved, "The saved round"));
  return roundOf(mode, mode.restore(checked, resources));
}

function roundOf<Setup, Saved, State, Move, View>(
  mode: Mode<Setup, Saved, State, Move, View>,
  state: State,
): Round<Move, View> {
  return {
    view: mode.view(state),
    play(move) {
      const checked = check(mode.schemas.move, move, "A move");
      const next = checked.ok ? mode.play(state, checked.value) : checked;
      return next.ok ? accept(roundOf(mode, next.value)) : next;
    },
    entries: () => mode.entries(state),
    record: (recorded, stamp) =>
      record(mode.entries(state), recorded, stamp, mode.revisesHistory === true),
    toJSON: () => ({ v: 1, mode: mode.name, round: mode.save(state) }),
  };
}
