/** Starts the worker that plays rounds. It imports little, so that it can start before its screen. */
import { connect, type Remote } from "../workers/connect.ts";
import type * as service from "./service.ts";
import RoundWorker from "./worker.ts?worker&inline";

/** The worker's functions. */
export const worker: Remote<typeof service> = connect(new RoundWorker());
