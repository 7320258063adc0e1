/** A round that survives a reload. The page holds only its record; a worker replays it. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Entry } from "../../history/entries.ts";
import type { AnyMode, MoveIn, SetupIn, ViewIn } from "../../modes/mode.ts";
import { localDate } from "../../text/dates.ts";
import { addEntries, history, newStamp, recordedIn } from "../history.ts";
import { messageOf } from "../load.ts";
import { notifyHere } from "../notices.tsx";
import {
  parseSaved,
  readSaved,
  readShared,
  watchShared,
  writeSaved,
  writeShared,
} from "../saved.ts";
import { type GameClient, play, prepare } from "./client.ts";
import type { Played, Task } from "./service.ts";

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

/**
 * `Of` is the mode's type alone, since its code belongs in the worker.
 *
 * Resumes the round that is saved under `key`, or starts one from the `setup` of the moment. Each
 * tab has a round of its own, unless it `isShared`: then all tabs show and play the same one.
 */
export function useRound<Of extends AnyMode>(
  game: GameClient,
  mode: string,
  key: string,
  setup: () => SetupIn<Of>,
  { isShared = false }: { readonly isShared?: boolean } = {},
): RoundInPlay<MoveIn<Of>, ViewIn<Of>> {
  type View = ViewIn<Of>;
  type Move = MoveIn<Of>;
  const [state, setState] = useState<{ view?: View; problem?: string; isStored: boolean }>({
    isStored: true,
  });
  const latest = useRef<Played<View>>(undefined);
  /** The worker's copy of history is out of date. */
  const isStale = useRef(true);
  const queue = useRef(Promise.resolve());
  const currentSetup = useRef(setup);
  currentSetup.current = setup;

  const fail = (problem: string) => setState((state) => ({ ...state, problem }));
  const enqueue = (work: () => Promise<void>) => {
    queue.current = queue.current.then(work).catch((error) => fail(messageOf(error)));
    return queue.current;
  };
  const readText = () => (isShared ? readShared(roundKey(key)) : undefined);
  const run = async (task: Task): Promise<void> => {
    const before = readText();
    const result = await play<View>(game, { ...task, mode, today: localDate(new Date()) });
    // Another tab moved while the worker was thinking. Its move stands, and this one follows it.
    if (readText() !== before) return takeUp(task.move as Move | undefined);
    if (!result.ok)
      return result.reason === "damaged" ? beginFor(result.message) : fail(result.message);
    const { view, saved, recorded } = result.value;
    latest.current = result.value;
    // A tab that only looks must not write, or it could put an old round over a newer one.
    if (!isShared || task.move || "setup" in task)
      (isShared ? writeShared : writeSaved)(roundKey(key), { saved, recorded } satisfies Stored);
    setState({ view, isStored: await addEntries(recorded) });
  };
  const begin = () => run({ setup: currentSetup.current(), recorded: [], stamp: newStamp() });
  const beginFor = (cause: string) => {
    notifyHere(`Your last round could not go on. ${cause} Here is a new one.`);
    return begin();
  };
  const resume = async (stored: Stored, move?: Move) => {
    const recorded = recordedIn(stored);
    try {
      await run({ saved: stored.saved, move, recorded, stamp: newStamp(stored.id) });
    } catch (error) {
      // Any other failure, such as a deck that cannot be fetched, leaves the round to come back to.
      if ((error as Error).name !== "InputError") throw error;
      // Its list or deck has changed. If it had ended, nothing is lost and nothing need be said.
      await (recorded.length > 0 ? begin() : beginFor(messageOf(error)));
    }
  };
  const takeUp = async (move?: Move) => {
    if (isStale.current) {
      isStale.current = false;
      await prepare(game, mode);
    }
    const stored = isShared
      ? (parseSaved<Stored>(readText()) ?? latest.current)
      : (latest.current ?? readSaved<Stored>(roundKey(key)));
    await (stored === undefined ? begin() : resume(stored, move));
  };

  useLayoutEffect(() => {
    enqueue(() => takeUp());
    if (!isShared) return undefined;
    const stops = [
      watchShared(roundKey(key), () => enqueue(() => takeUp())),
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
    restart: () => enqueue(() => prepare(game, mode).then(begin)),
    move: (move) => enqueue(async () => latest.current && takeUp(move)),
  };
}
