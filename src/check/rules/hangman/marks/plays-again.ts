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

/** By chance, a fault comes back in this many replays and in no first round once in 1,000 checks. */
const REPEATS = 5;

/**
 * A program keeps stale words if it gives away the last round's word in this many replays, and in
 * none of this many fresh runs. No host that draws at random does so once in 90,000 checks.
 */
const [STALE_REPLAYS, FRESH_RUNS] = [12, 6];

/** Marks `plays-again`. The sitting keeps the first round of each run, and the replays unless it fails. */
export async function markPlaysAgain(sitting: Sitting): Promise<ReplayMark> {
  const played = sitting.rounds.flatMap(({ setup }) => setup?.length ?? []);
  const [short, long] = [Math.min(...played), Math.max(...played)];
  /** Each replay, with the plan of the round before it. */
  const replays = new Map<RoundLog, Plan>();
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
    if (replay) replays.set(replay, first);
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

  if (replays.size === 0) return { mark: refusal ?? withoutReplay(sitting.rounds) };
  const finding = (await ownFault(sitting, replays)) ?? (await staleWordsTwice(sitting));
  if (finding) return { mark: failed(finding.message, finding), finding };
  const all = [...replays.keys()];
  const strays = all.filter((replay) => newFault(sitting, replay));
  sitting.rounds.push(...all.filter((replay) => replay.ending || strays.includes(replay)));
  if (strays.length === 0 && all.some(({ ending }) => ending)) return { mark: { result: "pass" } };
  const message = "No second round could be played to its end, or one went wrong only at times.";
  return { mark: { result: "unknown", message } };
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

/** A fault of a replay that no first round has had. */
function newFault({ rounds }: Sitting, replay: RoundLog): Finding | undefined {
  const all = [...rounds, replay];
  const known = replay.setup ? findingsOf(rounds, all).map(({ kind }) => kind) : [];
  return findingsOf([replay], all).find(
    ({ kind }) => kind !== "unreadable" && !known.includes(kind),
  );
}

/** A fault that replays have time after time, and first rounds with the same guesses never. */
async function ownFault(
  sitting: Sitting,
  replays: ReadonlyMap<RoundLog, Plan>,
): Promise<Finding | undefined> {
  for (const [replay, first] of replays) {
    const finding = newFault(sitting, replay);
    if (!finding) continue;
    if (!replay.setup) return finding;
    const { length, misses = 8 } = replay.setup;
    const guesses = replay.moves.map(({ guess }) => guess);
    const plan: Plan = { length, misses, goal: "corner", guesses };
    for (let times = 1; ; times++) {
      await sitting.play(plan);
      if (newFault(sitting, replay) !== finding) break;
      if (finding.kind === "hang" || /round before/.test(finding.message)) return finding;
      const [, again] = await sitting.rehearse(first, (sofar) => (sofar[1] ? undefined : plan));
      if (!again || !newFault(sitting, again)) break;
      if (times < REPEATS) continue;
      const message = `${finding.message} With these guesses, ${REPEATS} more second rounds all went wrong, and none of ${REPEATS} first rounds did.`;
      return { ...finding, message };
    }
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
