/** The entry of the worker that plays Twenty Questions. */
import { expose } from "comlink";
import { twentyService } from "../../../twenty/web/service.ts";
import { TWENTY_MODES } from "../../modes/modes.ts";

expose(twentyService(TWENTY_MODES));
