/** The entry of each Web Worker of a race. */
import { runThread } from "../rules/threads.ts";

runThread({
  post: (message) => postMessage(message),
  listen: (listener) => addEventListener("message", (event) => listener(event.data)),
  now: Date.now,
  after(milliseconds, callback) {
    const timer = setTimeout(callback, milliseconds);
    return () => clearTimeout(timer);
  },
  secureRandom: () => (crypto.getRandomValues(new Uint32Array(1))[0] as number) / 2 ** 32,
}).catch(reportError);
