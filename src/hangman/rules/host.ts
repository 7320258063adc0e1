/** What a host is: a function that chooses a family. */
import type { Random } from "../../core/random.ts";
import type { Family } from "./families.ts";

/** What a host may take into account, besides the families. */
export interface Situation {
  /** The letter or word that was guessed. */
  readonly guess: string;
  /** The misses left before this guess. */
  readonly missesLeft: number;
  /** A word drawn at the start of the round. Only an honest host cares. */
  readonly secret: string;
  /** Whether most people know a word. */
  readonly isCommon: (word: string) => boolean;
  /** Seeded by the round and the turn. */
  readonly random: Random;
}

/** Returns the family to keep. The families come sorted by pattern, blanks first. */
export interface Host {
  (families: readonly Family[], situation: Situation): Family;
  /** Set on a host that answers whole-word guesses itself. For others, all that can be are denied. */
  readonly admitsWords?: boolean;
}
