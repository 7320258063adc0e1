/** Calls functions in a worker, so that no search blocks the page. */

/** A module's functions, as the page sees them. */
export type Remote<Api> = {
  readonly [Name in keyof Api]: Api[Name] extends (...args: infer Args) => infer Value
    ? (...args: Args) => Promise<Awaited<Value>>
    : never;
};

interface Request {
  readonly id: number;
  readonly name: string;
  readonly args: unknown[];
}

type Reply = { readonly id: number } & ({ readonly value: unknown } | { readonly problem: string });

/** In the worker: answers calls to `api`. */
export function serve(api: object): void {
  addEventListener("message", async ({ data: { id, name, args } }: MessageEvent<Request>) => {
    try {
      postMessage({ id, value: await Reflect.get(api, name)(...args) } satisfies Reply);
    } catch (error) {
      postMessage({ id, problem: (error as Error).message } satisfies Reply);
    }
  });
}

/** In the page: the other end. If the worker dies, every call fails instead of waiting for ever. */
export function connect<Api>(worker: Worker): Remote<Api> {
  const waiting = new Map<number, (reply: Reply) => void>();
  let calls = 0;
  let death: string | undefined;
  worker.onmessage = ({ data }: MessageEvent<Reply>) => waiting.get(data.id)?.(data);
  worker.onerror = () => {
    death = "The game’s worker has stopped. Reload the page: your round is saved.";
    for (const [id, settle] of waiting) settle({ id, problem: death });
  };
  const call = (name: string, args: unknown[]) =>
    new Promise((resolve, reject) => {
      if (death) throw new Error(death);
      const id = calls++;
      waiting.set(id, (reply) => {
        waiting.delete(id);
        if ("problem" in reply) reject(new Error(reply.problem));
        else resolve(reply.value);
      });
      worker.postMessage({ id, name, args } satisfies Request);
    });
  return new Proxy({} as Remote<Api>, {
    get:
      (_, name: string) =>
      (...args: unknown[]) =>
        call(name, args),
  });
}
