/** The tabs of the Hangman screens. */
import type { Tab } from "../../core/web/page.tsx";

/** One for each mode. */
export const TABS: readonly Tab[] = [
  ["Play", "#/hangman"],
  ["Daily", "#/hangman/daily"],
  ["Topics", "#/hangman/topics"],
  ["Call the bluff", "#/hangman/bluff"],
];
