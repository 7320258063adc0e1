/** The page's side of the worker that plays rounds. It sends lists and decks as they are needed. */
import type { Result } from "../../engine/errors.ts";
import { bearsOn } from "../../engine/history/relevance.ts";
import { isOwn, titleOf } from "../../play/resources.ts";
import { fetchBuiltIn, openDeck } from "../decks/store.ts";
import { markedBytes, ownLists } from "../hangman/own-lists.ts";
import { history } from "../storage/history.ts";
import { worker } from "./connection.ts";
import type { ListSummary, Played, Request } from "./service.ts";

const lists = new Map<string, Promise<ListSummary>>();
const decks = new Map<string, Promise<void>>();

/** Starts or resumes a round, and makes a move. Throws if the round cannot be played. */
export async function play<View>(request: Request): Promise<Result<Played<View>>> {
  for (;;) {
    const reply = await worker.play(request);
    if ("ok" in reply) return reply as Result<Played<View>>;
    await (reply.kind === "lists" ? sendList : sendDeck)(reply.resource);
  }
}

/** Brings the worker up to date for a round that is about to be started or resumed. */
export async function prepare(mode: string): Promise<void> {
  const edited = [...decks.keys()].filter(isOwn);
  for (const name of edited) decks.delete(name);
  await Promise.all(edited.map((name) => sendDeck(name).catch(() => {})));
  // Plain Hangman reads no history, and its first board should not wait for the database.
  if (mode === "hangman") return;
  await worker.recall((await history.all()).filter((line) => bearsOn(mode, line)));
}

/** Makes sure that the worker has a list. */
export function sendList(name: string): Promise<ListSummary> {
  return once(lists, name, async () => {
    if (!isOwn(name)) {
      const { english, common, misses } = await import("../hangman/english.ts");
      return worker.addList(name, english, { common, misses });
    }
    const stored = await ownLists.get(name);
    if (stored) return worker.addList(name, markedBytes(stored));
    throw new Error("That word list is no longer stored. Choose another in the settings.");
  });
}

/** Reads a new list, in place of any of its name. Throws if it is not a word list. */
export async function replaceList(name: string, bytes: Uint8Array): Promise<ListSummary> {
  const summary = await worker.addList(name, bytes);
  lists.set(name, Promise.resolve(summary));
  return summary;
}

/** Makes sure that the worker has a deck. */
export function sendDeck(name: string): Promise<void> {
  return once(decks, name, async () => {
    if (!isOwn(name)) return worker.addDeck(name, await fetchBuiltIn(name));
    await worker.dropDeck(name);
    // The editor saves unfinished work, which must not reach a game.
    const { deckWorker } = await import("../decks/worker-client.ts");
    return worker.addDeck(name, await deckWorker.validate(await openDeck(name), titleOf(name)));
  });
}

/** Does some work once, unless it fails. */
function once<Value>(
  done: Map<string, Promise<Value>>,
  name: string,
  work: () => Promise<Value>,
): Promise<Value> {
  const promise = done.get(name) ?? work();
  done.set(name, promise);
  promise.catch(() => done.delete(name));
  return promise;
}
