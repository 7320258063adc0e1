/** What history holds. These shapes are stored for good: add to them, and never change them. */
import type { Board } from "../../hangman/rules/position.ts";
import type { Round } from "../../hangman/rules/round.ts";
import type { Lesson } from "../../twenty/rules/learning.ts";
import type { Step } from "../../twenty/rules/steps.ts";

/** The version of the entries that this release writes. */
export const VERSION = 1;

/** A finished round of Hangman. It holds the host's answers, so it needs no list to be read. */
export interface HangmanEntry {
  readonly kind: "hangman";
  /** `plain`, `daily`, `bluff` or `challenge`. */
  readonly mode: string;
  readonly host: string;
  readonly list: string;
  readonly seed: string;
  readonly misses: number;
  readonly board: Board;
  /** Each guess, the pattern after it, and the sizes of the families that it made. */
  readonly turns: readonly {
    readonly guess: string;
    readonly pattern: string;
    readonly families: readonly number[];
  }[];
  readonly won: boolean;
  readonly word: string;
  readonly hinted: boolean;
  /** A move was taken back, so the round does not count in statistics. */
  readonly practice: boolean;
  /** The day of a daily puzzle. */
  readonly date?: string;
  /** The player's own date when a daily puzzle was finished. An entry without it goes by `at`. */
  readonly finishedOn?: string;
  /** The score of a bluff. */
  readonly points?: number;
  /** Names the challenge, so that playing it again is practice. */
  readonly link?: string;
}

/** A finished round of Twenty Questions. It is won when the guesser, program or player, is right. */
export interface TwentyEntry {
  readonly kind: "twenty";
  /** `smart`, `classic` or `ask`. A guess after the twentieth turn is no win. */
  readonly mode: string;
  /** Who kept the item when the player asked. */
  readonly host?: string;
  readonly deck: string;
  readonly seed: string;
  readonly steps: readonly Step[];
  readonly won: boolean;
}

/** A finished race. */
export interface RaceEntry {
  readonly kind: "race";
  /** `classic` or `hard`. */
  readonly mode: string;
  readonly expected: string;
  readonly built: readonly string[];
  readonly stolen: readonly string[];
  readonly reason: string;
  readonly won: boolean;
}

/** What a round taught a deck. It is apart from the round, which is saved before teaching begins. */
export interface LessonEntry {
  readonly kind: "lesson";
  readonly deck: string;
  readonly lesson: Lesson;
}

/** Withdraws earlier entries, by their IDs. The log is only ever added to. */
export interface ForgetEntry {
  readonly kind: "forget";
  readonly lessons: readonly string[];
  /** Rounds whose ending was taken back, or replaced by a later one. */
  readonly rounds?: readonly string[];
}

/** An entry before it has its ID and time. */
export type Content = HangmanEntry | TwentyEntry | RaceEntry | LessonEntry | ForgetEntry;

/** One line of the log. */
export type Entry<Kind extends Content = Content> = Kind & {
  readonly v: typeof VERSION;
  /** Unique, so that importing an entry twice is harmless. */
  readonly id: string;
  /** An ISO 8601 time in UTC. */
  readonly at: string;
};

/** Stamps some content. */
export function stamp(content: Content, id: string, at: string): Entry {
  return { v: VERSION, id, at, ...content };
}

/** The part of a Hangman entry that follows from the round itself. */
export function movesOf(
  round: Round,
): Pick<HangmanEntry, "kind" | "seed" | "misses" | "board" | "turns"> {
  const { pattern, wrong } = round.turns[0]?.before ?? round.position;
  const turns = round.turns.map(({ guess, kept, families }) => ({
    guess,
    pattern: kept.pattern,
    families: families.map((family) => family.size),
  }));
  const { seed, misses } = round.settings;
  return { kind: "hangman", seed, misses, board: { pattern, wrong }, turns };
}
