/** The page's side of a game's worker. It sends history, lists and decks as they are needed. */

import type { Remote } from "comlink";
import type { Result } from "../../errors.ts";
import { history } from "../history.ts";
import type { Request, RoundService, Shown } from "./service.ts";

/** Where the rounds of one game are played. */
export interface GameClient {
  worker(): Remote<RoundService>;
  /** Makes sure that the worker has a list or deck. */
  send(name: string): Promise<void>;
  /** Sends again whatever the player may have edited. */
  refresh?(): Promise<unknown>;
}

/** Starts or resumes a round, and makes a move. Throws if the round cannot be played. */
export async function play<View>(game: GameClient, request: Request): Promise<Result<Shown<View>>> {
  for (;;) {
    const reply = await game.worker().play(request);
    if ("ok" in reply) return reply as Result<Shown<View>>;
    await game.send(reply.missing);
  }
}

/** Brings the worker up to date for a round that is about to be started or resumed. */
export async function prepare(game: GameClient, mode: string): Promise<void> {
  await game.refresh?.();
  if (await game.worker().readsHistory(mode)) await game.worker().recall(mode, await history.all());
}
