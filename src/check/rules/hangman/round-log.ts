/** What the check keeps of each round, so that the rounds can be weighed together. */
import type { Family } from "../../../hangman/rules/families.ts";
import type { Finding, Transcript } from "../finding.ts";
import type { Setup } from "./setup.ts";

/** A guess, and what the program made of it. */
export interface Move {
  readonly guess: string;
  /** The misses that were left before it, if that is known. */
  readonly missesLeft: number | undefined;
  /** The families of the words that fitted before it. */
  readonly families: readonly Family[];
  /** The one that the program kept, unless no word of the list allows its answer. */
  readonly kept: Family | undefined;
  /** The wrong guesses after it. */
  readonly wrong: readonly string[];
  readonly isMiss: boolean;
  readonly hasBoard: boolean;
  /** Whether it ended the round. */
  readonly isLast: boolean;
  /** All that the program printed for it. */
  readonly said: string;
  /** As in "In a round of 4 letters, at guess 2". */
  readonly when: string;
  readonly transcript: Transcript;
}

/**
 * What was taken for granted in reading a round:
 * - `list`: the program reads this word list.
 * - `count`: it counts rightly, so a last guess without a board was a miss.
 * - `boardless`: a reply without a board is a miss.
 * - `prompt`: a prompt that could not be read asks for the next guess.
 */
export type Premise = "list" | "count" | "boardless" | "prompt";

/** A finding that stands only if the other rounds bear out its premises. */
export interface Charge {
  readonly finding: Finding;
  readonly premises: readonly Premise[];
}

/** A round, or the attempt to start one, which has no `setup`. */
export interface RoundLog {
  readonly setup?: Setup;
  /** Whether it followed another in the same run. */
  readonly isReplay: boolean;
  readonly moves: readonly Move[];
  readonly charges: readonly Charge[];
  /** What had been taken for granted by its end. */
  readonly premises: readonly Premise[];
  readonly ending?: "won" | "lost";
  /** The word that it ended on, if the answers and the list allow that word. */
  readonly word?: string;
  /** A word that it named, which fits every answer but is not in the list. */
  readonly unlisted?: string;
  /** Whether the program exited at its end. */
  readonly hasExited?: boolean;
}

/** The log of a round that could not be started. */
export function unstarted(finding: Finding, isReplay: boolean = false): RoundLog {
  return { isReplay, moves: [], charges: [{ finding, premises: [] }], premises: [] };
}

/** Whether a letter was ever read from a board. */
export function showedLetter({ moves }: RoundLog): boolean {
  return moves.some(({ isMiss, hasBoard }) => !isMiss && hasBoard);
}

/** Whether a round was played to its end with nothing amiss. */
export function isClean({ ending, charges }: RoundLog): boolean {
  return ending !== undefined && charges.length === 0;
}

/** The word of a finished round: the one named, or the only one that was left. */
export function wordOf({ word, ending, moves }: RoundLog): string | undefined {
  const last = moves.at(-1)?.kept;
  return word ?? (ending && last?.size === 1 ? last.words[0] : undefined);
}
