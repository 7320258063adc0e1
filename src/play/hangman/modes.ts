/** The modes of Hangman. A line here makes one playable in the library and the web app. */
export { set } from "../sets/set.ts";
export { bluff } from "./bluff.ts";
export { challenge } from "./challenge.ts";
export { daily } from "./daily.ts";
export { hangman } from "./plain.ts";
