/** A round that survives a reload. The page holds only its record; a worker replays it. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { beginAnew, type Keeping, type Kept, takeUp } from "../../modes/kept-round.ts";
import type { AnyMode, MoveIn, SetupIn, ViewIn } from "../../modes/mode.ts";
import { localDate } from "../../text/dates.ts";
import { addEntries, history, newStamp } from "../history.ts";
import { messageOf } from "../load.ts";
import { notifyHere } from "../notices.tsx";
import { watchOtherTabs } from "../quick-store.ts";
import { type GameClient, play, prepare } from "./client.ts";
import type { Shown } from "./service.ts";
import { roundKey, sharedRounds, tabRounds } from "./stores.ts";

/** A round on screen. */
export interface RoundInPlay<Move, View> {
  readonly view?: View;
  /** Why the last move was not taken, or the round could not start. */
  readonly problem?: string;
  /** False if what the round left for history could not be stored. */
  readonly isStored: boolean;
  /** Makes a move, after any that are still waiting. */
  move(move: Move): Promise<void>;
  /** Starts a new round. */
  restart(): Promise<void>;
}

/**
 * Resumes the round that is saved under `name`, or starts one from the `setup` of the moment. Each
 * tab has a round of its own, unless it `isShared`. `Of` is the mode's type alone, since its code
 * belongs in the worker.
 */
export function useRound<Of extends AnyMode>(
  game: GameClient,
  mode: string,
  name: string,
  setup: () => SetupIn<Of>,
  { isShared = false }: { readonly isShared?: boolean } = {},
): RoundInPlay<MoveIn<Of>, ViewIn<Of>> {
  type View = ViewIn<Of>;
  const [state, setState] = useState<{ view?: View; problem?: string; isStored: boolean }>({
    isStored: true,
  });
  /** The worker's copy of history is out of date. */
  const isStale = useRef(true);
  const queue = useRef(Promise.resolve());
  const currentSetup = useRef(setup);
  currentSetup.current = setup;

  const keeping: Keeping<Shown<View>> = {
    store: isShared ? sharedRounds : tabRounds,
    key: roundKey(name),
    setup: () => currentSetup.current(),
    play: (task) => play<View>(game, { ...task, mode, today: localDate(new Date()) }),
    stamp: newStamp,
    record: addEntries,
    explain: notifyHere,
  };
  const fail = (problem: string) => setState((state) => ({ ...state, problem }));
  const enqueue = (work: () => Promise<Kept<Shown<View>>>, isNew = false) => {
    const run = async () => {
      if (isStale.current || isNew) {
        isStale.current = false;
        await prepare(game, mode);
      }
      const kept = await work();
      if (kept.ok) setState({ view: kept.value.view, isStored: kept.value.isStored });
      else fail(kept.message);
    };
    queue.current = queue.current.then(run).catch((error) => fail(messageOf(error)));
    return queue.current;
  };

  useLayoutEffect(() => {
    const look = () => enqueue(() => takeUp(keeping));
    look();
    if (!isShared) return undefined;
    const stops = [
      watchOtherTabs(keeping.key, look),
      history.watch(() => {
        isStale.current = true;
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);

  return {
    ...state,
    restart: () => enqueue(() => beginAnew(keeping), true),
    move: (move) => enqueue(() => takeUp(keeping, move)),
  };
}
