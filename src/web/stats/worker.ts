/** The entry of the history's worker. */
import { serve } from "../workers/remote.ts";
import * as ledger from "./ledger.ts";

serve(ledger);
