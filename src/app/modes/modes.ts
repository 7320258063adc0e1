/**
 * Every mode. One that is named here is in the library, the web app's workers, the statistics and
 * the terminal's menu. Each game's worker takes only its own list.
 */
import { challenge } from "../../friends/modes/challenge.ts";
import { sealed } from "../../friends/modes/score-pad.ts";
import { bluff } from "../../hangman/modes/bluff.ts";
import { daily } from "../../hangman/modes/daily.ts";
import { hangman } from "../../hangman/modes/plain.ts";
import { race } from "../../race/modes/race.ts";
import { set } from "../../sets/modes/set.ts";
import { ask } from "../../twenty/modes/ask.ts";
import { classic } from "../../twenty/modes/classic.ts";
import { smart } from "../../twenty/modes/smart.ts";

/** The modes that play on a word list. */
export const HANGMAN_MODES = { hangman, daily, bluff, challenge, set };

/** The modes that play on a deck. */
export const TWENTY_MODES = { twenty: smart, classic, ask };

/** The modes that need neither. */
export const OTHER_MODES = { race, sealed };
