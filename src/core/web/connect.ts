/** Calls functions in a worker, so that no search blocks the page. */
import { type Remote, wrap } from "comlink";

export type { Remote };

/** A worker's functions. If the worker dies, every call fails instead of waiting for ever. */
export function connect<Api>(worker: Worker): Remote<Api> {
  const death = new Promise((_, fail) => {
    worker.onerror = () =>
      fail(new Error("The game’s worker has stopped. Reload the page: your round is saved."));
  });
  death.catch(() => {});
  const remote = wrap<Record<PropertyKey, (...args: unknown[]) => unknown>>(worker);
  return new Proxy({} as Remote<Api>, {
    get:
      (_, name: string) =>
      (...args: unknown[]) =>
        Promise.race([death, remote[name]?.(...args)]),
  });
}
