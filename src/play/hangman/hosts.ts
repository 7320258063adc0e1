/** The hosts that a player can choose. */
export { HOST_NAMES, hostNamed } from "../../engine/hangman/hosts/all.ts";
