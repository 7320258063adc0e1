/** The confession after a round: what the host could have said, and where the game turned. */
import { hint } from "./advice.ts";
import { keep } from "./families.ts";
import type { Round } from "./round.ts";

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
  /** A sentence or two for the player. */
  readonly verdict: string;
  /** Whether every question about the player's guesses was settled. */
  readonly exact: boolean;
}

/** Reviews the guesses of a round. */
export function reviewRound(round: Round): Review {
  const turns = round.turns.map(({ guess, before, missesBefore, families, kept }) => {
    const { forcedMisses, letter } = hint(before);
    const winnable = forcedMisses < missesBefore;
    const threwAway =
      winnable &&
      families.some(
        (family) =>
          hint(keep(before, guess, family)).forcedMisses + (family.revealed ? 0 : 1) >=
          missesBefore,
      );
    return {
      guess,
      missesBefore,
      candidates: before.candidates.length,
      families: families
        .toSorted((a, b) => b.size - a.size)
        .map((family) => ({
          pattern: family.pattern,
          size: family.size,
          revealed: family.revealed,
          samples: family.words.slice(0, 5),
          kept: family === kept,
        })),
      dodged: families
        .filter((family) => family !== kept)
        .flatMap((family) => family.words)
        .slice(0, 5),
      winnable,
      threwAway,
      better: threwAway ? letter : null,
      hostGuessed: false,
    };
  });
  const slip = turns.findLast((turn) => turn.threwAway);
  const verdict = slip
    ? `"${slip.guess}" threw away a forced win; "${slip.better}" kept it.`
    : "No guess threw away a forced win.";
  return { turns, verdict, exact: false };
}
