/** Every mode, by its name. */
export { sealed } from "./friends/score-pad.ts";
export * from "./hangman/modes.ts";
export { race } from "./race.ts";
export * from "./twenty/modes.ts";
