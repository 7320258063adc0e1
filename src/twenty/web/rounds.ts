/** Where the page plays Twenty Questions. */
import { isOwn } from "../../core/modes/resources.ts";
import { workerOf } from "../../core/web/games.ts";
import { once } from "../../core/web/load.ts";
import type { GameClient } from "../../core/web/rounds/client.ts";
import { deckTitle, fetchBuiltIn, openDeck, ownDecks } from "./decks/store.ts";
import type { TwentyService } from "./service.ts";

const worker = () => workerOf<TwentyService>("twenty");

/** The decks that the worker has, or is being sent. */
const sent = new Map<string, Promise<void>>();

/** The worker of Twenty Questions, and the decks for it. */
export const TWENTY: GameClient = {
  worker,
  send: (name) => once(sent, name, sendAfresh),
  refresh() {
    const own = [...sent.keys()].filter(isOwn);
    for (const name of own) sent.delete(name);
    return Promise.allSettled(own.map(TWENTY.send));
  },
};

async function sendAfresh(name: string): Promise<void> {
  if (!isOwn(name)) return worker().addDeck(name, await fetchBuiltIn(name));
  await worker().dropDeck(name);
  // The editor saves unfinished work, which must not reach a game.
  const { deckWorker } = await import("./decks/worker-client.ts");
  const title = deckTitle((await ownDecks.get(name)) ?? { name });
  return worker().addDeck(name, await deckWorker.validate(await openDeck(name), title));
}
