/** Where `fibber web` listens. */

/** Fixed, because a browser keeps its history for each port separately. */
export const DEFAULT_PORT = 3422;

/** The web app's address on this machine. */
export function webAddress(port: number): string {
  return `http://127.0.0.1:${port}/`;
}
