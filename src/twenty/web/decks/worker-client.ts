/** The page's side of the deck worker. */
import type { Remote } from "comlink";
import { connect } from "../../../core/web/connect.ts";
import type * as api from "./service.ts";
import DeckWorker from "./worker.ts?worker";

/** The worker's functions. */
export const deckWorker: Remote<typeof api> = connect(new DeckWorker());
