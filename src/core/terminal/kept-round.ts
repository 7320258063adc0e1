/** A round that counts only once. It is stored after each move, so that quitting gives no second try. */
import { accept, type Result, unwrap } from "../errors.ts";
import type { Entry } from "../history/entries.ts";
import {
  carryOut,
  type Keeping,
  type Played,
  type StoredRound,
  takeUp,
} from "../modes/kept-round.ts";
import type { AnyMode, MoveIn, SetupIn, ViewIn } from "../modes/mode.ts";
import type { Resources } from "../modes/resources.ts";
import type { Round } from "../modes/round.ts";
import type { Store } from "../store.ts";
import { warn } from "./output.ts";
import { addEntries, newStamp, type Play } from "./recorder.ts";

/** A round as it stands, and the way to make a move in it. */
export interface KeptRound<Move, View> {
  readonly round: Round<Move, View>;
  readonly play: Play<Move, View>;
}

/** Where such a round is stored, and what it is played with. */
export interface KeptSettings<Of extends AnyMode> {
  readonly store: Store<StoredRound>;
  readonly key: string;
  readonly setup: SetupIn<Of>;
  /** As they are at the moment. The round's entries are added to their `history`. */
  resources(): Resources & { readonly history: Entry[] };
}

/** Takes up the stored round, or begins one. Throws an `InputError` if it cannot be played. */
export async function keepRound<Of extends AnyMode>(
  mode: Of,
  { store, key, setup, resources }: KeptSettings<Of>,
): Promise<KeptRound<MoveIn<Of>, ViewIn<Of>>> {
  type After = Played & { readonly round: Round<MoveIn<Of>, ViewIn<Of>> };
  const keeping: Keeping<After> = {
    store,
    key,
    setup: () => setup,
    play: async (task) => carryOut(mode, task, resources()) as Result<After>,
    stamp: newStamp,
    record: (entries) => addEntries(entries, resources().history),
    explain: warn,
  };
  const look = async () => unwrap(await takeUp(keeping)).round;
  return {
    round: await look(),
    async play(_, move) {
      const kept = await takeUp(keeping, move);
      if (kept.ok) return accept(kept.value.round);
      if (kept.reason !== "over") return kept;
      warn("This round has been finished in another window, like this.");
      return accept(await look());
    },
  };
}
