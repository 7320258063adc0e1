/** What the modes of Hangman have in common, as the rest of the program sees them. */
import type { GameFacts } from "../../core/history/counting.ts";
import type { Resources } from "../../core/modes/resources.ts";
import { hangmanEntry } from "../rules/entry.ts";
import type { Host } from "../rules/host.ts";
import type { WordList } from "../rules/word-list.ts";

/** The game. */
export const HANGMAN_GAME: GameFacts = { title: "Hangman", rounds: hangmanEntry };

/** What a round of Hangman may need from outside. */
export interface HangmanResources extends Resources {
  /** Word lists by name. `english` is the default. */
  readonly lists?: Readonly<Record<string, WordList | readonly string[]>>;
  /** Whether most people know a word. */
  readonly isCommon?: (word: string) => boolean;
  /** Hosts of your own, by name. */
  readonly hosts?: Readonly<Record<string, Host>>;
}
