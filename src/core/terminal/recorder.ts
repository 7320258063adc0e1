/** Reads the history that a mode needs, and writes what its rounds leave there. */

import type { Result } from "../errors.ts";
import type { Entry } from "../history/entries.ts";
import type { AnyMode } from "../modes/mode.ts";
import type { Stamp } from "../modes/record.ts";
import type { Round } from "../modes/round.ts";

/** A round's history, from one move to the next. */
export interface Recorder {
  /** Stores whatever is new. Call it before saying that a round is over. False if it cannot. */
  keep(round: Pick<Round<never, unknown>, "entries" | "record">): Promise<boolean>;
}

/** The history that a mode reads. */
export async function readPast({ reads }: Pick<AnyMode, "reads">): Promise<Entry[]> {
  if (!reads) return [];
  const [{ readEntries }, { tryHome }] = await Promise.all([
    import("./log-reader.ts"),
    import("./home.ts"),
  ]);
  return [...(tryHome(() => readEntries(reads)) ?? [])];
}

/** Starts recording one round. New entries are added to `past` too, stored or not. */
export function recorder(past: Entry[] = []): Recorder {
  let recorded: readonly Entry[] = [];
  let isStored = true;
  return {
    async keep(round) {
      const before = recorded;
      if (before.length > 0 || round.entries().length > 0)
        recorded = round.record(before, newStamp());
      const added = recorded.filter((entry) => !before.includes(entry));
      if (added.length > 0) isStored = await addEntries(added, past);
      return isStored;
    },
  };
}

/** Makes a move in a round, and stores what follows from it. */
export type Play<Move, View> = (
  round: Round<Move, View>,
  move: Move,
) => Promise<Result<Round<Move, View>>>;

/** Makes moves in a round of which only the history is stored. */
export function recording<Move, View>(history: Recorder): Play<Move, View> {
  return async (round, move) => {
    const next = round.play(move);
    if (next.ok) await history.keep(next.value);
    return next;
  };
}

/** Adds entries to the log, and to the `past` that was read from it. False if the log fails. */
export async function addEntries(entries: readonly Entry[], past: Entry[]): Promise<boolean> {
  const added = entries.filter(({ id }) => !past.some((entry) => entry.id === id));
  if (added.length === 0) return true;
  past.push(...added);
  // Loaded only now, so that the first guess does not wait for it.
  const [{ append }, { tryHome }] = await Promise.all([
    import("./log-writer.ts"),
    import("./home.ts"),
  ]);
  return tryHome(() => append(added.map((entry) => JSON.stringify(entry))) ?? true) ?? false;
}

/** The time, with a fresh ID unless one is given. */
export function newStamp(id: string = crypto.randomUUID()): Stamp {
  return { id, at: new Date().toISOString() };
}
