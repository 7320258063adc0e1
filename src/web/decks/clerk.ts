/** The page's side of the deck worker. */
import { connect, type Remote } from "../workers/remote.ts";
import type * as api from "./paperwork.ts";
import PaperworkWorker from "./worker.ts?worker&inline";

/** The worker's functions. */
export const clerk: Remote<typeof api> = connect(new PaperworkWorker());
