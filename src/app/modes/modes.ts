/** Every mode, by its name. */
export { sealed } from "../../friends/modes/score-pad.ts";
export * from "../../hangman/modes/modes.ts";
export { race } from "../../race/modes/race.ts";
export * from "../../twenty/modes/modes.ts";
