/** Every mode, by its name. A line here makes one playable in the library and the web app. */
export { sealed } from "./friends/score-pad.ts";
export { bluff } from "./hangman/bluff.ts";
export { challenge } from "./hangman/challenge.ts";
export { daily } from "./hangman/daily.ts";
export { hangman } from "./hangman/plain.ts";
export { race } from "./race.ts";
export { set } from "./sets/set.ts";
export { ask } from "./twenty/ask.ts";
export { classic } from "./twenty/classic.ts";
export { twenty } from "./twenty/smart.ts";
