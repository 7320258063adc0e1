/** The entry of Hangman's worker. */
import { serve } from "../workers/remote.ts";
import * as table from "./table.ts";

serve(table);
