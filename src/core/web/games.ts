/** Each game's worker. The app provides them, since a worker holds modes from several folders. */
import type { Remote } from "comlink";
import { connect } from "./connect.ts";

const kinds = new Map<string, new () => Worker>();
const started = new Map<string, unknown>();

/** Says how to start a game's worker. */
export function provideWorker(game: string, kind: new () => Worker): void {
  kinds.set(game, kind);
}

/** The functions of a game's worker, if it has one. The first call starts it. */
export function workerOf<Service>(game: string): Remote<Service> {
  const Kind = kinds.get(game);
  if (Kind && !started.has(game)) started.set(game, connect<Service>(new Kind()));
  return started.get(game) as Remote<Service>;
}
