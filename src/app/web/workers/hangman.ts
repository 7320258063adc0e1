/** The entry of the worker that plays Hangman. */
import { expose } from "comlink";
import { hangmanService } from "../../../hangman/web/service.ts";
import { HANGMAN_MODES } from "../../modes/modes.ts";

expose(hangmanService(HANGMAN_MODES));
