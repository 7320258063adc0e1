/** Whether a program offers another round, and starts it with nothing left from the last. */
import { at, best } from "../../../../core/lists.ts";
import { lettersOf } from "../../../../core/text/letters.ts";
import { count, quoted } from "../../../../core/text/phrases.ts";
import { type Finding, failed, type Mark, transcriptOf } from "../../finding.ts";
import { isYesOrNo } from "../../prompts.ts";
import type { Plan } from "../player.ts";
import { type RoundLog, wordOf } from "../round-log.ts";
import type { Sitting } from "../sitting.ts";
import { findingsOf } from "../weighing.ts";

/** A mark, and the finding behind it if something of one round was kept for the next. */
export interface ReplayMark {
  readonly mark: Mark;
  readonly finding?: Finding;
}

const SPELLINGS_TRIED = 4;

/**
 * A program keeps stale words if it gives away the last round's word in this many replays, and in
 * none of this many fresh runs. No host that draws at random does so once in 90,000 checks.
 */
const [STALE_REPLAYS, FRESH_RUNS] = [12, 6];

/** Marks `plays-again`. The sitting keeps the first round of each run, and replays that went well. */
export async function markPlaysAgain(sitting: Sitting): Promise<ReplayMark> {
  const played = sitting.rounds.flatMap(({ setup }) => setup?.length ?? []);
  const [short, long] = [Math.min(...played), Math.max(...played)];
  const replays: RoundLog[] = [];
  const playTwice = async (
    first: Plan,
    second: Plan,
  ): Promise<{ round?: RoundLog; replay?: RoundLog }> => {
    // The second round begins with letters of the first, which must have been forgotten.
    const [round, replay] = await sitting.rehearse(first, (sofar) => {
      const guesses = at(sofar, 0)
        .moves.slice(0, 2)
        .map(({ guess }) => guess);
      return sofar.length === 1 ? { ...second, guesses } : undefined;
    });
    if (!round?.setup && first.misses !== 6) return playTwice({ ...first, misses: 6 }, second);
    if (round) sitting.rounds.push(round);
    if (replay) replays.push(replay);
    return { round, replay };
  };

  let refusal: Mark | undefined;
  for (sitting.yes = 0; sitting.yes < SPELLINGS_TRIED; sitting.yes++) {
    const { round, replay } = await playTwice(
      { length: short, misses: 1, goal: "waste" },
      { length: long, misses: 8, goal: "corner" },
    );
    if (replay || !round?.ending || round.hasExited) break;
    const { lastRun } = sitting;
    const isRefused = lastRun?.last.state === "exited" && isYesOrNo(round.moves.at(-1)?.said ?? "");
    refusal =
      isRefused && (sitting.yes === 0 || refusal)
        ? (refusal ??
          failed(
            "It asks whether to play again, but exits on every way of saying yes.",
            transcriptOf(lastRun),
          ))
        : undefined;
  }
  sitting.yes %= SPELLINGS_TRIED;
  await playTwice(
    { length: long, misses: 25, goal: "win" },
    { length: short, misses: 8, goal: "corner" },
  );

  if (replays.length === 0) return { mark: refusal ?? withoutReplay(sitting.rounds) };
  const finding = (await ownFault(sitting, replays)) ?? (await staleWordsTwice(sitting));
  if (finding) return { mark: failed(finding.message, finding), finding };
  const followed = replays.filter(({ ending }) => ending);
  sitting.rounds.push(...followed);
  return {
    mark:
      followed.length > 0
        ? { result: "pass" }
        : { result: "unknown", message: "No second round could be played to its end." },
  };
}

function withoutReplay(rounds: readonly RoundLog[]): Mark {
  const ended = rounds.filter(({ ending }) => ending);
  const last = ended[0]?.moves.at(-1);
  return last && ended.every(({ hasExited }) => hasExited)
    ? failed(
        "It exits when a round ends, without waiting to hear whether to play again.",
        last.transcript,
      )
    : { result: "unknown", message: "No second round could be started." };
}

/** A fault of a replay that first rounds do not have, even with the same guesses. */
async function ownFault(
  sitting: Sitting,
  replays: readonly RoundLog[],
): Promise<Finding | undefined> {
  for (const replay of replays) {
    const faultsOf = (rounds: readonly RoundLog[]) =>
      findingsOf(rounds, [...sitting.rounds, ...replays]).filter(
        ({ kind }) => kind !== "unreadable",
      );
    const isOwn = (finding: Finding) =>
      !replay.setup || faultsOf(sitting.rounds).every(({ kind }) => kind !== finding.kind);
    if (!faultsOf([replay]).some(isOwn)) continue;
    if (replay.setup) {
      const { length, misses = 8 } = replay.setup;
      await sitting.play({
        length,
        misses,
        goal: "corner",
        guesses: replay.moves.map(({ guess }) => guess),
      });
    }
    const finding = faultsOf([replay]).find(isOwn);
    if (!finding) continue;
    if (/round before/.test(finding.message)) return finding;
    return {
      ...finding,
      message: `${finding.message} First rounds do not do this, so something of the round before is kept, such as its guesses.`,
    };
  }
  return undefined;
}

/** A word that is drawn by the clock passes for a stale one if the second ends at the wrong moment. */
async function staleWordsTwice(sitting: Sitting): Promise<Finding | undefined> {
  return (await staleWords(sitting)) && staleWords(sitting);
}

/** Words left over from a round give legal answers in the next, so only repetition shows them. */
async function staleWords(sitting: Sitting): Promise<Finding | undefined> {
  const narrowed = sitting.rounds.flatMap(({ setup, moves, ending }) =>
    setup && ending && moves.at(-1)?.kept?.size === 1 ? setup : [],
  );
  if (narrowed.length === 0) return undefined;
  const { length, misses = 6 } = best(narrowed, ({ misses = 0, length }) => [
    misses,
    sitting.dictionary.entries(length).length,
  ]);
  const spelling = (word: string): Plan => ({ length, misses, goal: "waste", word });
  const givesAway = (round: RoundLog | undefined, word: string) =>
    round?.ending === "won" && round.word === word;
  const rounds = await sitting.rehearse({ length, misses, goal: "win" }, (sofar) => {
    const word = wordOf(at(sofar, 0));
    const isStuck = word && sofar.slice(1).every((round) => givesAway(round, word));
    return isStuck && sofar.length <= STALE_REPLAYS ? spelling(word) : undefined;
  });
  sitting.rounds.push(at(rounds, 0));
  const [word = "", last] = [wordOf(at(rounds, 0)), rounds[STALE_REPLAYS]?.moves.at(-1)];
  if (!last || !givesAway(rounds[STALE_REPLAYS], word)) return undefined;
  // A word that is fixed, or drawn by the clock, comes back in fresh runs as well.
  for (let fresh = 0; fresh < FRESH_RUNS; fresh++) {
    const [round] = await sitting.rehearse(spelling(word));
    if (!round?.ending || givesAway(round, word)) return undefined;
  }
  const message = `After a round that ended on ${quoted(word)}, the next ${STALE_REPLAYS} rounds of ${count(lettersOf(word).length, "letter")} all had that word, and the same guesses never found it in ${FRESH_RUNS} fresh runs. The words left from one round are kept for the next: start each round from the whole list.`;
  return { kind: "contradiction", message, ...last.transcript };
}
