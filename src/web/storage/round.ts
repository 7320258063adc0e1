/** A round that survives a reload. The page holds only its record; a worker replays it. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Result } from "../../engine/errors.ts";
import type { Content } from "../../engine/history/entries.ts";
import { messageOf } from "../parts/load.ts";
import { notify } from "../parts/notices.tsx";
import { remember } from "./history.ts";
import { randomHex, readSaved, writeSaved } from "./saved.ts";

/** What a worker makes of a record. */
export interface Shown {
  readonly saved: unknown;
  /** What history should hold of the round. There is nothing until it is over. */
  readonly entries: readonly Content[];
}

/** A round on screen. */
export interface RoundInPlay<View extends Shown> {
  readonly view?: View;
  /** Why the last move was not taken, or the round could not start. */
  readonly problem?: string;
  /** Makes a move, after any that are still waiting. */
  move(play: (saved: View["saved"]) => Promise<Result<View>>): void;
  /** Starts a new round. */
  restart(start: () => Promise<View>): void;
}

/** Resumes the round saved under `key`, or starts one. */
export function useRound<View extends Shown>(
  key: string,
  start: () => Promise<View>,
  resume: (saved: View["saved"]) => Promise<View>,
): RoundInPlay<View> {
  const [state, setState] = useState<{ view?: View; problem?: string }>({});
  const latest = useRef<{ id: string; view: View }>(undefined);
  const queue = useRef(Promise.resolve());

  const enqueue = (work: () => Promise<void>) => {
    queue.current = queue.current
      .then(work)
      .catch((error) => setState({ view: latest.current?.view, problem: messageOf(error) }));
  };
  const show = async (view: View, id: string) => {
    latest.current = { id, view };
    writeSaved(`round/${key}`, { id, saved: view.saved });
    if (view.entries.length > 0) await remember(id, view.entries);
    setState({ view });
  };

  useEffect(() => {
    enqueue(async () => {
      const stored = readSaved<{ id: string; saved: View["saved"] }>(`round/${key}`);
      const lost = (error: unknown) =>
        notify(`Your last round could not be resumed. ${messageOf(error)}`);
      const view = stored && (await resume(stored.saved).catch(lost));
      await (view ? show(view, stored.id) : show(await start(), randomHex()));
    });
  }, []);

  return {
    ...state,
    restart: (start) => enqueue(async () => show(await start(), randomHex())),
    move: (play) =>
      enqueue(async () => {
        if (!latest.current) return;
        const { id, view } = latest.current;
        const result = await play(view.saved);
        if (!result.ok) return setState({ view, problem: result.message });
        // An ID belongs to one ending: two tabs that finish the same round differently both count.
        await show(result.value, view.entries.length > 0 ? id : randomHex());
      }),
  };
}
