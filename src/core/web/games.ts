/** Each game's worker. They are known to the first screen, so one can start beside its game's. */
import type { HangmanService } from "../../hangman/web/worker.ts";
import HangmanWorker from "../../hangman/web/worker.ts?worker";
import type { TwentyService } from "../../twenty/web/worker.ts";
import TwentyWorker from "../../twenty/web/worker.ts?worker";
import { connect, type Remote } from "./connect.ts";

/** The functions of Hangman's worker. The first call starts it. */
export const hangmanWorker: () => Remote<HangmanService> = onFirstUse(HangmanWorker);

/** The same for Twenty Questions. */
export const twentyWorker: () => Remote<TwentyService> = onFirstUse(TwentyWorker);

function onFirstUse<Service>(Kind: new () => Worker): () => Remote<Service> {
  let remote: Remote<Service> | undefined;
  return () => {
    remote ??= connect<Service>(new Kind());
    return remote;
  };
}
