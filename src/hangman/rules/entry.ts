/** What history holds of a round of Hangman. */
import * as v from "valibot";
import { type Infer, texts } from "../../core/schemas.ts";
import type { Round } from "./round.ts";

/** The schema of a finished round. It holds the host's answers, so it needs no list to be read. */
export const hangmanEntry = v.object({
  kind: v.literal("hangman"),
  mode: v.string(),
  host: v.string(),
  list: v.string(),
  seed: v.string(),
  misses: v.number(),
  board: v.object({ pattern: v.string(), wrong: texts }),
  /** Each guess, the pattern after it, and the sizes of the families that it made. */
  turns: v.array(
    v.object({ guess: v.string(), pattern: v.string(), families: v.array(v.number()) }),
  ),
  won: v.boolean(),
  word: v.string(),
  hinted: v.boolean(),
  /** The round does not count in statistics. */
  practice: v.boolean(),
  /** The day of a daily puzzle. */
  date: v.optional(v.string()),
  /** The player's own date when a daily puzzle was begun. */
  begunOn: v.optional(v.string()),
  /** The same when it was finished. An entry without it goes by `at`. */
  finishedOn: v.optional(v.string()),
  /** The score of a bluff. */
  points: v.optional(v.number()),
  /** Names the challenge, so that playing it again is practice. */
  link: v.optional(v.string()),
});

/** A finished round. */
export type HangmanEntry = Infer<typeof hangmanEntry>;

/** The part of an entry that follows from the round itself. */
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

/** The guesses of a finished round, and whether each was a hit. */
export function guessesIn({
  board,
  turns,
}: Pick<HangmanEntry, "board" | "turns">): { guess: string; hit: boolean }[] {
  return turns.map(({ guess, pattern }, turn) => ({
    guess,
    hit: pattern !== (turns[turn - 1] ?? board).pattern,
  }));
}
