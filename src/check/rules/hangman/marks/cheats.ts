/** Whether a host cheats, in any way. */
import { count } from "../../../../core/text/phrases.ts";
import { failed, type Mark } from "../../finding.ts";
import type { Dictionary } from "../dictionary.ts";
import { holdsFewWords, wordsSeen } from "../held.ts";
import { DECISIVE_ODDS, isDuel, isTop, type Liking, totalOf, weigh } from "../odds.ts";
import type { Move, RoundLog } from "../round-log.ts";

const WAYS_OF_CHEATING: Readonly<Record<string, Liking>> = {
  largest: (family, all) => Number(isTop(family, all)),
  anyFamily: () => 1,
  dodge: ({ isMiss }) => Number(isMiss),
  dodgeLast: ({ isMiss }, _, isLastMiss) => Number(isMiss && isLastMiss),
  dodgeInDuel: ({ isMiss }, all, isLastMiss) => Number(isMiss && isLastMiss && totalOf(all) === 2),
};

/** A fail needs this many rounds, and each way of cheating to have lower odds and this many answers against it. */
const TO_FAIL = { rounds: 20, odds: 3, departures: 3 };

/** Marks `cheats`. `mayFail` is false if the rounds may not have shown the program at its worst. */
export function markCheats(
  all: readonly RoundLog[],
  dictionary: Dictionary,
  mayFail: boolean,
): Mark {
  const weights = weigh(all, Object.values(WAYS_OF_CHEATING), dictionary).flat();
  if (weights.some(({ odds }) => odds >= DECISIVE_ODDS)) return { result: "pass" };

  const rounds = all.filter(({ ending }) => ending);
  const duels = rounds.flatMap(({ moves }) => moves).filter((move) => isDuel(move) && !move.isMiss);
  // A program that lacks one word of a duel has no choice, but it does have the words that it named.
  const spared = rounds.flatMap(({ setup, moves }) => {
    const seen = wordsSeen(rounds, setup?.length ?? 0);
    return moves.filter(
      (move) =>
        move.missesLeft === 1 && !move.isMiss && dodges(move).some((word) => seen.includes(word)),
    );
  });
  const isHonest =
    rounds.length >= TO_FAIL.rounds &&
    spared.length >= TO_FAIL.departures &&
    weights.every(
      ({ odds, departures }) => odds < TO_FAIL.odds && departures >= TO_FAIL.departures,
    );
  const [example] = duels;
  if (!example || !isHonest || !mayFail || holdsFewWords(rounds, dictionary))
    return {
      result: "unknown",
      message: `${count(rounds.length, "round")} did not show whether it cheats.`,
    };
  return failed(
    `All ${rounds.length} rounds went as they would with one fixed word. With one miss and two words left, it gave away a hit ${count(duels.length, "time")}. ${example.when}, it showed ${example.kept?.pattern}, though "${dodges(example)[0]}" would have won it the round.`,
    example.transcript,
  );
}

/** The words with which a guess would have been a miss. */
function dodges({ families }: Move): readonly string[] {
  return families.find(({ revealed }) => revealed === 0)?.words ?? [];
}
