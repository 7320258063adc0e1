/** Decides which charges stand, once all the rounds are seen together. */
import { quoted } from "../../../core/text/phrases.ts";
import type { Finding, Kind } from "../finding.ts";
import { type Charge, isClean, type Premise, type RoundLog, showedLetter } from "./round-log.ts";

const USUAL_MISSES = { least: 4, most: 8 };

const DOUBTS: Partial<Record<Premise, string>> = {
  boardless: `Some of its replies had no board that could be read. Print the word so far after each guess, as in "_a__" or "_ a _ _".`,
  prompt: `Some of its prompts could not be read. Ask for each guess in the same words, such as "Your guess?"`,
};

/** The findings of `rounds` that `all` the rounds bear out. */
export function findingsOf(
  rounds: readonly RoundLog[],
  all: readonly RoundLog[] = rounds,
): Finding[] {
  const charges = rounds.flatMap((round) =>
    round.charges.filter((charge) => !isOutOfRange(round, charge, all)),
  );
  const isUnreadable = ({ finding }: Charge) => finding.kind === "unreadable";
  const isBreakdown = ({ finding }: Charge) => finding.kind === "crash" || finding.kind === "hang";
  // If no letter was ever read, what passed for an empty board may have been part of the gallows.
  const isFollowed =
    all.some(showedLetter) ||
    (all.some(({ ending }) => ending) &&
      !all.some(
        (round) =>
          round.premises.includes("boardless") || (round.setup && round.charges.some(isUnreadable)),
      ));
  if (!isFollowed)
    return charges.map((charge) =>
      isUnreadable(charge) || isBreakdown(charge)
        ? charge.finding
        : doubted(charge, "No guess ever showed a letter on a board that could be read."),
    );

  const stranger = otherListWord(all);
  const has = (kind: Kind, some = all) =>
    some.some((round) => round.charges.some(({ finding }) => finding.kind === kind));
  const won = all.filter(({ ending }) => ending === "won");
  const [hasMiscounted, hasWrongResult] = [has("miscount"), has("wrong-result")];
  const misnamesWins = has("bad-word", won);
  // A program that plays most rounds may turn some down, such as one with a word of nine letters.
  const isMostlyRead = 2 * all.filter(({ ending }) => ending).length > all.length;
  return charges.flatMap((charge) => {
    const { premises } = charge;
    if (stranger && premises.includes("list"))
      return doubted(
        charge,
        `It named ${quoted(stranger)}, which fits its answers but is not in the word list, so it seems to read another list. Name the file that it reads with --words.`,
      );
    // Each of these faults hides whether the last guess of a round was a miss.
    const isHidden =
      hasMiscounted || (charge.finding.kind === "wrong-result" ? misnamesWins : hasWrongResult);
    if (isHidden && premises.includes("count")) return [];
    const doubt = premises
      .map((premise) => !isBorneOut(premise, all) && DOUBTS[premise])
      .find(Boolean);
    if (doubt) return doubted(charge, doubt);
    return isUnreadable(charge) && isMostlyRead ? [] : charge.finding;
  });
}

/** Whether a charge may only show that the program will not play some settings, though it plays others. */
function isOutOfRange(
  { setup, isReplay }: RoundLog,
  { finding }: Charge,
  all: readonly RoundLog[],
): boolean {
  if (isReplay || !all.some(isClean)) return false;
  if (!setup) return finding.kind === "crash";
  // Without a counter, nothing shows that it has quietly held the misses to a range.
  const { misses = USUAL_MISSES.least, hasCounter } = setup;
  const isUnusual = misses < USUAL_MISSES.least || misses > USUAL_MISSES.most;
  return finding.kind === "miscount" && isUnusual && !hasCounter;
}

function doubted({ finding }: Charge, message: string): Finding {
  return { ...finding, kind: "unreadable", message };
}

/** Whether a way of reading the program has been seen to be right. */
function isBorneOut(premise: Premise, rounds: readonly RoundLog[]): boolean {
  const moves = rounds.flatMap((round) => round.moves).filter(({ isLast }) => !isLast);
  const isHabit =
    rounds.some(showedLetter) && moves.every(({ isMiss, hasBoard }) => isMiss !== hasBoard);
  return (
    (premise === "boardless" && isHabit) ||
    rounds.some((round) => isClean(round) && round.premises.includes(premise))
  );
}

/** A word which shows that a program, though it keeps to its own answers, has another list. */
function otherListWord(rounds: readonly RoundLog[]): string | undefined {
  const charges = rounds.flatMap((round) => round.charges);
  const isSelfConsistent = charges.every(
    ({ finding, premises }) => finding.kind !== "contradiction" || premises.includes("list"),
  );
  // A program that makes words up keeps to the list until the end, and never names a real one.
  const makesWordsUp =
    charges.every(({ finding }) => finding.kind !== "contradiction") &&
    rounds.every(({ ending, word }) => !(ending === "lost" && word));
  return isSelfConsistent && !makesWordsUp
    ? rounds.find(({ unlisted }) => unlisted)?.unlisted
    : undefined;
}
