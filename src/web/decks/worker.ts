/** The entry of the worker that reads, writes and checks decks. */
import { serve } from "../workers/remote.ts";
import * as paperwork from "./paperwork.ts";

serve(paperwork);
