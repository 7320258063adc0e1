/** Calls functions in a worker, so that no search blocks the page. */
import { type Remote, wrap } from "comlink";

/** A worker's functions. If the worker dies, every call fails instead of waiting for ever. */
export function connect<Api>(worker: Worker): Remote<Api> {
  const remote = wrap<Record<string, (...args: unknown[]) => Promise<unknown>>>(worker);
  const waiting = new Set<(error: Error) => void>();
  let death: Error | undefined;
  worker.onerror = () => {
    death = new Error("The game’s worker has stopped. Reload the page: your round is saved.");
    for (const fail of waiting) fail(death);
  };
  const call = (name: string, args: unknown[]) =>
    new Promise((done, fail) => {
      if (death) throw death;
      waiting.add(fail);
      remote[name]?.(...args)
        .then(done, fail)
        .finally(() => waiting.delete(fail));
    });
  return new Proxy({} as Remote<Api>, {
    get:
      (_, name: string) =>
      (...args: unknown[]) =>
        call(name, args),
  });
}
