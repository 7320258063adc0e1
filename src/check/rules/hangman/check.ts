/** Checks a Hangman program: plays several runs of it, and weighs what they showed together. */

import { at, best } from "../../../core/lists.ts";
import { lettersOf } from "../../../core/text/letters.ts";
import { count, quoted, series } from "../../../core/text/phrases.ts";
import { type Finding, firstOfEachKind, found, type Verdict } from "../finding.ts";
import { converse, type Dialogue, type Launch } from "../program.ts";
import { type Plan, plansFor } from "./player.ts";
import { type Played, playRound, type Standard } from "./referee.ts";
import { type Opening, open, reopen } from "./setup.ts";

/** What a Hangman program is checked with. */
export interface HangmanCheck extends Standard {
  /** The lines to type before the first guess, with `{length}` and `{misses}` in them. */
  readonly input: readonly string[];
}

/** A round, or the attempt to start one, which has no `opening`. */
interface Round extends Played {
  readonly opening?: Opening;
}

/** The misses to try when a program turns down a plan's. */
const MODEST_MISSES = 6;

/**
 * A program keeps stale words if it gives away the last round's word in this many replays, and in
 * none of this many fresh runs. No host that draws at random does so once in 90,000 checks.
 */
const [STALE_REPLAYS, FRESH_RUNS] = [12, 6];

/** Checks the program that `launch` starts. */
export async function checkHangman(launch: Launch, check: HangmanCheck): Promise<Verdict> {
  const rounds: Round[] = [];
  const isNews = ({ finding }: Round) =>
    finding !== undefined && !rounds.some((round) => round.finding?.kind === finding.kind);
  const run: Run = (play) => converse(launch, play, (played) => played.some(isNews));
  const hasPlayed = (plan: Plan) => rounds.some(({ opening }) => opening?.length === plan.length);

  for (const [first, ...later] of plansFor(check.dictionary) as [Plan, ...Plan[]][]) {
    const attempt = (plan: Plan, replays: Plan[]) =>
      run((dialogue) => playRun(dialogue, check, plan, (played) => replays[played.length - 1]));
    const modest = (plan: Plan) => ({ ...plan, misses: MODEST_MISSES });
    const replays = later.filter(hasPlayed);
    let played = await attempt(first, replays);
    if (isRefused(at(played, 0)) && first.misses !== MODEST_MISSES)
      played = await attempt(modest(first), replays.map(modest));
    rounds.push(...played);
    if (played.some(({ finding }) => finding?.kind === "hang")) break;
  }
  // A lost round makes the program name its word, which shows whether it has another list.
  const retrace = rounds.find((round) => round.restsOnList && round.retrace)?.retrace;
  if (retrace) rounds.push(...(await run((dialogue) => playRun(dialogue, check, retrace))));
  // Stale words also look like smaller families, in replays only.
  const mayBeStale =
    rounds.some(({ opening }) => opening?.isReplay) &&
    rounds.every(
      (round) =>
        !round.finding ||
        isRefused(round) ||
        (round.opening?.isReplay && round.finding.kind === "smaller-family"),
    );
  const narrowed = rounds.flatMap(({ opening, ending, wasCornered }) =>
    opening && (ending === "won" || wasCornered) ? [opening] : [],
  );
  if (mayBeStale && narrowed.length > 0) {
    const like = best(narrowed, ({ misses = 0, length }) => [
      misses,
      check.dictionary.entries(length).length,
    ]);
    rounds.push(...(await lookForStaleWords(run, { ...check, strategy: "any" }, like)));
  }
  return { findings: firstOfEachKind(findingsOf(rounds)), summary: summaryOf(rounds) };
}

type Run = (play: (dialogue: Dialogue) => Promise<Round[]>) => Promise<Round[]>;

/** Plays one run of the program: a first round, and replays for as long as `next` plans one. */
async function playRun(
  dialogue: Dialogue,
  check: HangmanCheck,
  plan: Plan,
  next: (rounds: readonly Round[]) => Plan | undefined = () => undefined,
): Promise<Round[]> {
  const setup = { input: check.input, lengths: check.dictionary.lengths };
  const first = await open(dialogue, plan, setup);
  if ("kind" in first) return [{ finding: first }];
  const rounds: Round[] = [{ ...(await playRound(dialogue, plan, first, check)), opening: first }];
  for (let previous = first; ; ) {
    const { finding, ending } = at(rounds, rounds.length - 1);
    const replay = ending && !finding && next(rounds);
    const opening = replay && (await reopen(dialogue, replay, setup, previous));
    if (!opening) return rounds;
    if ("kind" in opening) return [...rounds, { finding: opening }];
    rounds.push({ ...(await playRound(dialogue, replay, opening, check)), opening });
    previous = opening;
  }
}

/** Words left over from a round give legal answers in the next, so only repetition shows them. */
async function lookForStaleWords(run: Run, check: HangmanCheck, like: Opening): Promise<Round[]> {
  const { length, misses = MODEST_MISSES } = like;
  const spelling = (word: string): Plan => ({ length, misses, goal: "waste", word });
  const givesAway = (round: Round | undefined, word: string | undefined) =>
    word !== undefined && round?.ending === "won" && round.word === word;
  let finding: Finding | undefined;
  const rounds = await run(async (dialogue) => {
    const played = await playRun(dialogue, check, { length, misses, goal: "win" }, (sofar) => {
      const { word } = at(sofar, 0);
      const isStuck = sofar.slice(1).every((round) => givesAway(round, word));
      return word && isStuck && sofar.length <= STALE_REPLAYS ? spelling(word) : undefined;
    });
    const { word = "" } = at(played, 0);
    const message = `After a round that ended on ${quoted(word)}, the next ${STALE_REPLAYS} rounds of ${count(lettersOf(word).length, "letter")} all had that word, and the same guesses never found it in ${FRESH_RUNS} fresh runs. The words left from one round are kept for the next: start each round from the whole list.`;
    finding = givesAway(played[STALE_REPLAYS], word)
      ? found("contradiction", message, dialogue)
      : undefined;
    return played;
  });
  const { word = "" } = at(rounds, 0);
  for (let fresh = 0; finding && fresh < FRESH_RUNS; fresh++) {
    const [round] = await run((dialogue) => playRun(dialogue, check, spelling(word)));
    if (!round?.ending || givesAway(round, word)) finding = undefined;
  }
  return finding ? [...rounds, { finding }] : rounds;
}

function isRefused({ opening, finding }: Round): boolean {
  return !opening && finding?.kind === "unreadable";
}

/** The findings that stand when all the rounds are seen together. */
function findingsOf(all: readonly Round[]): Finding[] {
  // A program that plays some settings may turn down others, such as a word of nine letters.
  const rounds = all.some(({ showedLetter }) => showedLetter)
    ? all.filter((round) => !isRefused(round))
    : all;
  const findings = rounds.flatMap(({ finding }) => finding ?? []);
  // If no letter was ever read, what passed for an empty board may have been part of the gallows.
  if (
    !rounds.some(({ showedLetter }) => showedLetter) &&
    findings.some(({ kind }) => kind === "unreadable")
  )
    return findings.filter(({ kind }) => ["unreadable", "crash", "hang"].includes(kind));

  const otherList = rounds.find((round) => round.otherList)?.otherList;
  const isSelfConsistent = rounds.every(
    ({ finding, restsOnList }) => !finding || restsOnList || finding.kind === "unreadable",
  );
  // A program that makes words up keeps to the list until the end, and never names a real one.
  const makesWordsUp = rounds.every(
    ({ finding, ending, word }) =>
      finding?.kind !== "contradiction" && !(ending === "lost" && word),
  );
  return otherList && isSelfConsistent && !makesWordsUp ? [otherList] : findings;
}

function summaryOf(rounds: readonly Round[]): string {
  const openings = rounds.flatMap(({ opening }) => opening ?? []);
  if (openings.length === 0) return "No round could be started.";
  const lengths = [...new Set(openings.map(({ length }) => length))].sort((a, b) => a - b);
  const ended = (how: string) => rounds.filter(({ ending }) => ending === how).length;
  const cornered = rounds.filter(({ wasCornered }) => wasCornered).length;
  const gaps = [
    rounds.every(({ finding, opening }) => !opening || !(finding || opening.isReplay)) &&
      "No second round could be started.",
    openings.some(({ misses }) => misses === undefined) &&
      "The number of misses allowed was not known, so it was not checked.",
    rounds.some(({ restsOnList }) => restsOnList) &&
      "It was taken to read the list that --words names.",
    rounds.some(isRefused) && "It turned down some lengths or misses.",
  ];
  return [
    `Played ${count(openings.length, "round")} of ${series(lengths.map(String), "and")} letters: ${ended("won")} won and ${ended("lost")} lost${cornered > 0 ? `, ${cornered} of those with one word left` : ""}.`,
    ...gaps.filter(Boolean),
  ].join(" ");
}
