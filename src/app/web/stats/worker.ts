/** The entry of the history's worker. */
import { expose } from "comlink";
import * as service from "./service.ts";

expose(service);
