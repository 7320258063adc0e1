/** Judges when a round ends, and the word that it ends on. */
import { BLANK, blanksIn, isWord, lettersOf } from "../../../core/text/letters.ts";
import { count, quoted, series } from "../../../core/text/phrases.ts";
import type { Position } from "../../../hangman/rules/position.ts";
import { LONGEST_LINE, linesOf } from "../finding.ts";
import type { Reaction } from "./reaction.ts";
import { whyNotWord } from "./rules.ts";
import type { Setup } from "./setup.ts";
import { countersIn, mentioned, namedIn, withoutStockPhrases } from "./wording.ts";

/** A round just after a guess. */
export interface Standing {
  readonly setup: Setup;
  readonly position: Position;
  readonly guesses: readonly string[];
  /** What the program printed for the guess. */
  readonly said: string;
}

/** What became of the word at the end of a round. */
export interface Naming {
  /** The word, if the answers and the list allow it. */
  readonly word?: string;
  /** A word that fits every answer, but is not in the list. */
  readonly unlisted?: string;
  readonly problem?: string;
}

/** Why the program has miscounted: it ended the round early or late, or shows a wrong number. */
export function whyMiscounted(reaction: Reaction, standing: Standing): string | undefined {
  const { round, outcome } = reaction;
  const { setup, guesses, said } = standing;
  const { pattern, wrong } = standing.position;
  const left = setup.misses === undefined ? undefined : setup.misses - wrong.length;
  const wasMiss = wrong.at(-1) === guesses.at(-1);
  const misses =
    wrong.length === 0
      ? "no miss"
      : `${count(wrong.length, "miss", "misses")} (${wrong.join(", ")})`;
  if (!pattern.includes(BLANK))
    return round === "over"
      ? undefined
      : `the round went on, though the board ${pattern} was full.`;
  if (round === "over") {
    if (left === undefined ? wasMiss : left === 0) return undefined;
    if (outcome === "won") return `it declared a win while the board ${pattern} had blanks.`;
    const hits = guesses.length === setup.misses && wrong.length < guesses.length - 1;
    return `the round ended early, with the board at ${pattern} and ${misses}${reaction.pattern ? "" : " before this guess"}.${hits ? " A hit must cost nothing." : ""}`;
  }
  if (left === 0) return `the round went on, though ${misses} had used up all that were allowed.`;
  const counters = setup.hasCounter ? countersIn(said) : [];
  const shown = counters.at(-1);
  if (left === undefined || shown === undefined || counters.includes(left)) return undefined;
  const cause = !wasMiss && shown === left - 1 ? `the hit ${pattern} cost a miss: ` : "";
  return `${cause}it shows ${shown} left, but ${misses} should leave ${left}.`;
}

/** Reads and judges the word that ends a round. `listed` holds the list's words of its length. */
export function judgeWord({ position, said }: Standing, listed: readonly string[]): Naming {
  const { pattern, candidates, wrong } = position;
  const names = namedIn(said);
  const sized = names.filter((name) => lettersOf(name).length === lettersOf(pattern).length);
  if (!pattern.includes(BLANK)) {
    const other = !names.includes(pattern) && sized.find((name) => listed.includes(name));
    return other
      ? { problem: `the player spelled ${pattern}, but it named ${quoted(other)}.` }
      : { word: candidates[0] };
  }
  const word = mentioned(said, candidates);
  if (word) return { word };
  // Once half of the board is known, only the word itself is likely to fit it.
  const isTelling = 2 * blanksIn(pattern) <= pattern.length;
  const others = (isTelling && withoutStockPhrases(said).match(/\p{L}+/gu)) || [];
  const unlisted = [...sized, ...others].find((name) => !whyNotWord(name, position));
  if (unlisted) return { unlisted };
  // A word may be run together with the text around it, or stand in a dumped list.
  // An entry such as "M.Sc." is not read as one word at all.
  const text = withoutStockPhrases(said);
  const hasDump = linesOf(said).some((line) => line.length > LONGEST_LINE);
  const within = candidates.filter((own) => text.includes(own.toLowerCase()));
  if (names.length === 0 ? hasDump || within.length > 0 : !within.every(isWord)) return {};
  const name = sized.at(-1) ?? names.at(-1);
  const problem = name
    ? `it named ${quoted(name)}, which ${whyNotWord(name, position)}.`
    : `the round was lost, but it named no word that fits ${pattern} without ${series(wrong, "or")}.`;
  return { problem: `${problem} It could have named ${quoted(candidates[0] ?? "")}.` };
}
