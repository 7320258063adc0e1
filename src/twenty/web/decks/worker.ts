/** The entry of the worker that reads, writes and checks decks. */
import { expose } from "comlink";
import * as service from "./service.ts";

expose(service);
