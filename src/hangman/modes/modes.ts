/** The modes of Hangman. A line here makes one playable in the library and the web app. */

export { challenge } from "../../friends/modes/challenge.ts";
export { set } from "../../sets/modes/set.ts";
export { bluff } from "./bluff.ts";
export { daily } from "./daily.ts";
export { hangman } from "./plain.ts";
