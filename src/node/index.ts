/** `fibber/node`: the parts of the library that need files or threads. */
export { loadDeck } from "./decks.ts";
export { sha256 } from "./hash.ts";
export { runRace } from "./race.ts";
export { isCommon, loadWords } from "./words.ts";
