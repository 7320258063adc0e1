/**
 * Weighs a way of choosing families against one fixed word. With a fixed word, a family is kept as
 * often as its share of the words. Any other way gives other chances, and the answers give the odds.
 */
import type { Dictionary } from "./dictionary.ts";
import { sizeWithin, wordsSeen } from "./held.ts";
import { type Move, type RoundLog, wordOf } from "./round-log.ts";

/** A family that the host could have kept. */
export interface Alternative {
  readonly size: number;
  readonly isMiss: boolean;
  readonly isKept: boolean;
}

/** How much a host likes a family. One that likes none of them plays that guess honestly. */
export type Liking = (
  family: Alternative,
  all: readonly Alternative[],
  isLastMiss: boolean,
) => number;

/** What the answers say of one way of choosing. */
export interface Weight {
  /** Its odds against a fixed word. */
  readonly odds: number;
  /** How many answers spoke against it. */
  readonly departures: number;
}

/** By chance, odds of n to 1 are reached at most once in n checks, for each way that is weighed. */
export const DECISIVE_ODDS = 10_000;

/** A host may follow its liking on nearly every guess, or only on some. */
const SHARES_OF_GUESSES = [0.9, 0.3];

/** The weight of each liking: first if the program holds the whole list, then if only as much as it has shown. */
export function weigh(
  all: readonly RoundLog[],
  likings: readonly Liking[],
  dictionary: Dictionary,
): Weight[][] {
  const rounds = all.filter(({ ending, moves }) => ending && moves.every(({ kept }) => kept));
  const shown = (length: number) =>
    Math.max(0, ...wordsSeen(rounds, length).map(dictionary.placeOf));
  return [() => Infinity, shown].map((reachAt) => {
    const choices = choicesIn(rounds, reachAt, dictionary);
    return likings.map((liking) => weightOf(liking, choices));
  });
}

/** Whether no other family has more words. */
export function isTop({ size }: Alternative, all: readonly Alternative[]): boolean {
  return all.every((other) => other.size <= size);
}

/** A guess at which the host had more than one family. */
interface Crossroads {
  readonly families: readonly Alternative[];
  readonly isLastMiss: boolean;
  /** False if the same word has been played before, and so might only be doing the same again. */
  readonly isNews: boolean;
}

function choicesIn(
  rounds: readonly RoundLog[],
  reachAt: (length: number) => number,
  dictionary: Dictionary,
): Crossroads[] {
  const words = rounds.map((round) => wordOf(round) ?? round.moves.at(-1)?.kept?.words[0]);
  return rounds.flatMap((round, i) => {
    const reach = reachAt(round.setup?.length ?? 0);
    const earlier = words.slice(0, i);
    // A round that names no word may have had any of those that were left.
    const left = wordOf(round) ? [wordOf(round)] : (round.moves.at(-1)?.kept?.words ?? []);
    const isNewWord = !left.some((word) => earlier.includes(word));
    return round.moves.flatMap((move) => {
      const families = move.families
        .map((family) => ({
          size: sizeWithin(family, reach, dictionary),
          isMiss: family.revealed === 0,
          isKept: family === move.kept,
        }))
        .filter(({ size }) => size > 0);
      if (families.length < 2 || !families.some(({ isKept }) => isKept)) return [];
      return { families, isLastMiss: move.missesLeft === 1, isNews: isNewWord || isCoinToss(move) };
    });
  });
}

function weightOf(liking: Liking, choices: readonly Crossroads[]): Weight {
  const ratios = choices.map(({ families, isLastMiss, isNews }) => {
    const likings = families.map((family) => liking(family, families, isLastMiss));
    const kept = families.findIndex(({ isKept }) => isKept);
    const total = likings.reduce((sum, own) => sum + own, 0);
    const honest = (families[kept]?.size ?? 0) / totalOf(families);
    return { ratio: total === 0 ? 1 : (likings[kept] ?? 0) / total / honest, isNews };
  });
  const oddsAt = (share: number) =>
    Math.exp(
      ratios.reduce(
        (sum, { ratio, isNews }) => sum + (isNews ? Math.log(1 - share + share * ratio) : 0),
        0,
      ),
    );
  return {
    odds: Math.max(...SHARES_OF_GUESSES.map(oddsAt)),
    departures: ratios.filter(({ ratio }) => ratio < 1).length,
  };
}

/** The words of some families together. */
export function totalOf(families: readonly { readonly size: number }[]): number {
  return families.reduce((sum, { size }) => sum + size, 0);
}

/** Whether a guess was made with one miss left, at one of the last two words. */
export function isDuel({ missesLeft, families }: Move): boolean {
  const canMiss = families.some(({ revealed }) => revealed === 0);
  return missesLeft === 1 && families.length === 2 && totalOf(families) === 2 && canMiss;
}

/** Whether the player drew at random which word of a duel to try, so that any fixed word had even chances. */
function isCoinToss(move: Move): boolean {
  if (!isDuel(move)) return false;
  const [a = "", b = ""] = move.families.flatMap(({ words }) => words.slice(0, 1));
  const hasOwn = (word: string, other: string) =>
    [...word].some((letter) => !other.includes(letter));
  return hasOwn(a, b) && hasOwn(b, a);
}
