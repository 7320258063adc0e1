/** `fibber/node`: the parts of the library that need files or threads. */

export { isCommon, loadWords } from "../../hangman/node/words.ts";
export { sha256 } from "../../merkle/node/hash.ts";
export { runRace } from "../../race/node/race.ts";
export { loadDeck } from "../../twenty/node/decks.ts";
