/** The entry of the worker that plays rounds. */
import { expose } from "comlink";
import * as service from "./service.ts";

expose(service);
