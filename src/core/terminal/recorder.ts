/** Reads the history that a mode needs, and writes what its rounds leave there. */
import type { Entry } from "../history/entries.ts";
import type { AnyMode } from "../modes/mode.ts";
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
      if (recorded.length === 0 && round.entries().length === 0) return isStored;
      // Loaded only now, so that the first guess does not wait for it.
      const [{ append }, { tryHome }] = await Promise.all([
        import("./log-writer.ts"),
        import("./home.ts"),
      ]);
      const before = recorded;
      recorded = round.record(before, { id: crypto.randomUUID(), at: new Date().toISOString() });
      const added = recorded.filter((entry) => !before.includes(entry));
      if (added.length === 0) return isStored;
      past.push(...added);
      isStored =
        tryHome(() => append(added.map((entry) => JSON.stringify(entry))) ?? true) ?? false;
      return isStored;
    },
  };
}
