/** The entry of the Twenty Questions worker. */
import { serve } from "../workers/remote.ts";
import * as table from "./table.ts";

serve(table);
