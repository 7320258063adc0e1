/** The page's side of the history's worker. */
import type { Remote } from "comlink";
import { connect } from "../../../core/web/connect.ts";
import type * as service from "./service.ts";
import HistoryWorker from "./worker.ts?worker";

/** The worker's functions. */
export const historyWorker: Remote<typeof service> = connect(new HistoryWorker());
