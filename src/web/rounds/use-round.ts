/** A round that survives a reload. The page holds only its record; a worker replays it. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Entry } from "../../engine/history/entries.ts";
import type { ModeName, MoveOf, SetupOf, ViewOf } from "../../play/by-name.ts";
import { messageOf } from "../parts/load.ts";
import { notify } from "../parts/notices.tsx";
import { addEntries, newStamp, recordedIn } from "../storage/history.ts";
import { readSaved, writeSaved } from "../storage/saved.ts";
import type { Played, Request } from "./service.ts";
import { play, prepare } from "./worker-client.ts";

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

/** A round as it is stored. Older ones have no `recorded`, and wrote their entries under `id`. */
interface Stored {
  readonly id?: string;
  readonly saved: unknown;
  readonly recorded?: readonly Entry[];
}

/** Where the round under a key is saved. */
export function roundKey(key: string): string {
  return `round/${key}`;
}

/** Resumes the round that is saved under `key`, or starts one from the `setup` of the moment. */
export function useRound<Name extends ModeName>(
  mode: Name,
  key: string,
  setup: () => SetupOf<Name>,
): RoundInPlay<MoveOf<Name>, ViewOf<Name>> {
  type View = ViewOf<Name>;
  const [state, setState] = useState<{ view?: View; problem?: string; isStored: boolean }>({
    isStored: true,
  });
  const latest = useRef<Played<View>>(undefined);
  const queue = useRef(Promise.resolve());
  const currentSetup = useRef(setup);
  currentSetup.current = setup;

  const fail = (problem: string) => setState((state) => ({ ...state, problem }));
  const enqueue = (work: () => Promise<void>) => {
    queue.current = queue.current.then(work).catch((error) => fail(messageOf(error)));
    return queue.current;
  };
  const run = async (request: Request) => {
    const result = await play<View>(request);
    if (!result.ok) return fail(result.message);
    const { view, saved, recorded } = result.value;
    latest.current = result.value;
    writeSaved(roundKey(key), { saved, recorded } satisfies Stored);
    setState({ view, isStored: await addEntries(recorded) });
  };
  const begin = () => run({ mode, setup: currentSetup.current(), recorded: [], stamp: newStamp() });
  const resume = async (stored: Stored, move?: MoveOf<Name>) => {
    try {
      const recorded = recordedIn(stored);
      await run({ mode, saved: stored.saved, move, recorded, stamp: newStamp(stored.id) });
    } catch (error) {
      // Any other failure, such as a deck that cannot be fetched, leaves the round to come back to.
      if ((error as Error).name !== "InputError") throw error;
      notify(`Your last round could not go on. ${messageOf(error)} Here is a new one.`);
      await begin();
    }
  };

  useLayoutEffect(() => {
    enqueue(async () => {
      await prepare(mode);
      const stored = readSaved<Stored>(roundKey(key));
      await (stored === undefined ? begin() : resume(stored));
    });
  }, []);

  return {
    ...state,
    restart: () => enqueue(() => prepare(mode).then(begin)),
    move: (move) => enqueue(async () => latest.current && resume(latest.current, move)),
  };
}
