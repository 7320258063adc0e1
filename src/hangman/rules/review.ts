/** The confession after a round: what the host could have said, and where the game turned. */
import { at } from "../../core/lists.ts";
import { isWholeWord } from "../../core/text/letters.ts";
import type { Family } from "./families.ts";
import { fair } from "./hosts/fair.ts";
import { perfect } from "./hosts/perfect.ts";
import { drawsFor, type Round, type Turn, viewRound } from "./round.ts";
import { hardestFamily } from "./solver/contest.ts";
import { type Judgement, judgeGuesses } from "./solver/hindsight.ts";
import { storyOf } from "./solver/story.ts";

/** One answer that the host could have given. */
export interface FamilyReview {
  readonly pattern: string;
  readonly size: number;
  readonly revealed: number;
  /** A few of its words, common ones first. */
  readonly samples: readonly string[];
  readonly kept: boolean;
}

/** One guess, with hindsight. */
export interface TurnReview {
  readonly guess: string;
  readonly missesBefore: number;
  /** How many candidates there were before the guess. */
  readonly candidates: number;
  /** Every family, largest first. */
  readonly families: readonly FamilyReview[];
  /** A few of the words that this answer gave up, common ones first. */
  readonly dodged: readonly string[];
  /** Whether the player had a forced win before the guess; null if the search could not tell. */
  readonly winnable: boolean | null;
  /** Whether the guess lost a forced win against best play. */
  readonly threwAway: boolean;
  /** Where it did, a letter that kept the win. */
  readonly better: string | null;
  /** Whether the perfect host's budget ran out on this move. */
  readonly hostGuessed: boolean;
}

/** A round, with hindsight. */
export interface Review {
  readonly turns: readonly TurnReview[];
  /** The host had one word in mind throughout, so it dodged nothing. */
  readonly honest: boolean;
  /** A sentence or two for the player. */
  readonly verdict: string;
  /** Whether every question about the player's guesses was settled. */
  readonly exact: boolean;
}

const SAMPLES = 5;
/** The steps for going over the perfect host's moves again: enough for two hard ones. */
const HOST_STEPS = 150_000_000;

/** Reviews the guesses of a round. */
export function reviewRound(round: Round): Review {
  const { host, isCommon = () => false } = round.settings;
  const judgements = judgeGuesses(round.turns);
  const guessed = host === perfect ? guessedMoves(round) : new Set<Turn>();
  const turns = round.turns.map((turn, index) => ({
    ...confess(turn, isCommon),
    ...summarise(at(judgements, index)),
    hostGuessed: guessed.has(turn),
  }));
  const honest =
    host === fair || (round.turns[0]?.before ?? round.position).candidates.length === 1;
  const verdict = storyOf(judgements, {
    status: viewRound(round).status,
    honest,
    hostGuesses: guessed.size,
  });
  return { turns, honest, verdict, exact: judgements.every((judgement) => judgement.settled) };
}

function summarise({ winnable, better }: Judgement) {
  return { winnable, threwAway: better !== null, better };
}

function confess(turn: Turn, isCommon: (word: string) => boolean) {
  const describe = (family: Family): FamilyReview => ({
    pattern: family.pattern,
    size: family.size,
    revealed: family.revealed,
    samples: sample(family.words, isCommon),
    kept: family === turn.kept,
  });
  const families = turn.families.toSorted((a, b) => b.size - a.size).map(describe);
  const givenUp = families.flatMap(({ kept, samples }) => (kept ? [] : samples));
  return {
    guess: turn.guess,
    missesBefore: turn.missesBefore,
    candidates: turn.before.candidates.length,
    families,
    dodged: sample(givenUp, isCommon),
  };
}

/** A few words, common ones first, from all over the list: its first five would look alike. */
function sample(words: readonly string[], isCommon: (word: string) => boolean): string[] {
  const common = spread(words.filter(isCommon), SAMPLES);
  if (common.length === SAMPLES) return common;
  const rare = words.filter((word) => !common.includes(word));
  return [...common, ...spread(rare, SAMPLES - common.length)];
}

function spread(words: readonly string[], wanted: number): string[] {
  const length = Math.min(wanted, words.length);
  return Array.from({ length }, (_, i) =>
    at(words, Math.floor(((i + 0.5) * words.length) / length)),
  );
}

/** The turns on which the perfect host ran out of budget. Asked again, it searches the same way. */
function guessedMoves(round: Round): Set<Turn> {
  const guessed = new Set<Turn>();
  let steps = HOST_STEPS;
  for (const [index, turn] of [...round.turns.entries()].reverse()) {
    // The host has no choice to make with one family, and is not asked about a whole word.
    if (turn.families.length === 1 || isWholeWord(turn.guess)) continue;
    // Past our own budget we vouch for nothing: earlier moves had more candidates still.
    const winner =
      steps > 0
        ? hardestFamily(turn.families, turn.missesBefore, drawsFor(round, index))
        : undefined;
    steps -= winner?.steps ?? 0;
    if (!winner?.exact) guessed.add(turn);
  }
  return guessed;
}

/** How a review opens when the host had nothing to confess. */
export const HONEST_HOST = "The host was honest: it had one word all along, and never dodged.";
