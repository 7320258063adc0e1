/** Fixed sentences and names that both front ends use, so that one thing has one name. */
export { describePlaces, fingerprint, POINTS, STORY } from "../engine/hangman/bluff-story.ts";
export { ANSWERS, answerFor, readYesNo, wordsFor } from "../engine/twenty/answers.ts";
export type { Answer, Step } from "../engine/twenty/smart/answers.ts";

/** How a review opens when the host had nothing to confess. */
export const HONEST_HOST = "The host was honest: it had one word all along, and never dodged.";
