/** Waiting for things, and saying what went wrong. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Store } from "../store.ts";

/** An error as a sentence for the player. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Does the work for a name once, unless it fails. `done` holds what is finished or under way. */
export function once<Value>(
  done: Map<string, Promise<Value>>,
  name: string,
  work: (name: string) => Promise<Value>,
): Promise<Value> {
  const promise = done.get(name) ?? work(name);
  done.set(name, promise);
  promise.catch(() => done.delete(name));
  return promise;
}

/** The latest result of `load`, which runs again when `inputs` change. The old value stays meanwhile. */
export function useLoad<Value>(
  load: () => Promise<Value>,
  inputs: unknown[],
): { value?: Value; problem?: string } {
  const [state, setState] = useState<{ value?: Value; problem?: string }>({});
  // An ordinary effect would wait for the next frame before it began to load.
  useLayoutEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && setState({ value }),
      (error) => isCurrent && setState({ problem: messageOf(error) }),
    );
    return () => {
      isCurrent = false;
    };
  }, inputs);
  return state;
}

/** Runs a player's action, and keeps the message of its failure until the next one. */
export function useAttempt(): [
  problem: string | undefined,
  attempt: (action: () => unknown) => Promise<void>,
] {
  const [problem, setProblem] = useState<string>();
  const attempt = async (action: () => unknown) => {
    setProblem(undefined);
    try {
      await action();
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  return [problem, attempt];
}

/** What `read` finds, kept up to date with a store. */
export function useStore<Value>(
  records: Pick<Store<unknown>, "watch">,
  read: () => Promise<Value>,
): Value | undefined {
  const [changes, setChanges] = useState(0);
  useEffect(() => records.watch(() => setChanges((changes) => changes + 1)), [records]);
  return useLoad(read, [changes]).value;
}
