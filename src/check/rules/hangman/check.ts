/** Checks a Hangman program: plays several runs of it, and marks each requirement. */
import { at } from "../../../core/lists.ts";
import { pick } from "../../../core/random.ts";
import { lettersOf } from "../../../core/text/letters.ts";
import { count, series } from "../../../core/text/phrases.ts";
import {
  type Finding,
  failed,
  firstOfEachKind,
  type Kind,
  type Mark,
  type Report,
} from "../finding.ts";
import type { Subject } from "../program.ts";
import type { Dictionary } from "./dictionary.ts";
import { findWayIn } from "./entrance.ts";
import { smallerFamily } from "./largest.ts";
import { markLengthAgain, markRepeatAgain } from "./marks/asks-again.ts";
import { markCheats } from "./marks/cheats.ts";
import { markPlaysAgain } from "./marks/plays-again.ts";
import { markShowsState } from "./marks/shows-state.ts";
import type { Plan } from "./player.ts";
import { REQUIREMENTS, type Requirement } from "./requirements.ts";
import { isClean, type RoundLog, showedLetter } from "./round-log.ts";
import { Sitting } from "./sitting.ts";
import { settingIn } from "./way-in.ts";
import { findingsOf } from "./weighing.ts";

/** What a Hangman program is held to. */
export interface HangmanCheck {
  readonly dictionary: Dictionary;
  /** `largest` makes it a fault to keep a smaller family. */
  readonly strategy: "any" | "largest";
  readonly skip: readonly Requirement[];
}

/** The requirement that each kind of finding breaks. */
const BROKEN: Partial<Record<Kind, Requirement>> = {
  contradiction: "consistent",
  "wrong-result": "consistent",
  miscount: "counts-misses",
  "bad-word": "names-word",
};

/** The most rounds that are played to tell whether a host cheats. */
const MOST_ROUNDS = 80;
const WEIGHED_EVERY = 8;
const BRINK_ROUNDS = 6;

/** Checks a program. */
export async function checkHangman(subject: Subject, check: HangmanCheck): Promise<Report> {
  const { dictionary, strategy, skip } = check;
  const sitting = new Sitting(subject, dictionary);
  const { rounds } = sitting;
  if (!(await findWayIn(sitting)))
    return {
      findings: firstOfEachKind(findingsOf(rounds)),
      marks: [],
      summary: "No round could be played.",
      hasStarted: false,
    };

  await playFirstRounds(sitting);
  const has = (...kinds: Kind[]) => findingsOf(rounds).some(({ kind }) => kinds.includes(kind));
  const isDue = (name: Requirement) => !skip.includes(name) && !has("hang", "unreadable");
  const marks: Partial<Record<Requirement, Mark>> = {};
  const replay = isDue("plays-again") ? await markPlaysAgain(sitting) : undefined;
  marks["plays-again"] = replay?.mark;
  if (isDue("asks-length-again")) marks["asks-length-again"] = await markLengthAgain(sitting);
  if (isDue("asks-repeat-again"))
    marks["asks-repeat-again"] = await markRepeatAgain(
      sitting,
      !has("miscount") && endsOnTime(sitting),
    );

  // Another answer at a menu might have woken a cheat, and a miscount hides which miss is the last.
  const isPlain = sitting.way.cues.every(({ isSure, line }) => isSure || settingIn(line));
  const cheats = (all: readonly RoundLog[]) =>
    markCheats(all, dictionary, isPlain && !has("contradiction", "miscount"));
  const smaller = (all: readonly RoundLog[]) =>
    strategy === "largest"
      ? smallerFamily(all, dictionary, () => cheats(all).result === "fail")
      : undefined;
  const wantsCheats = isDue("cheats");
  if (!has("hang", "unreadable", "contradiction"))
    await playUntilTold(
      sitting,
      replay?.mark.result === "pass",
      (all) => (wantsCheats && cheats(all).result === "unknown") || smaller(all) === "doubtful",
    );
  if (wantsCheats) marks.cheats = cheats(rounds);
  if (isDue("shows-state")) marks["shows-state"] = markShowsState(rounds);

  const findings = findingsOf(rounds);
  Object.assign(marks, marksOfPlay(sitting, findings));
  const family = has("contradiction", "unreadable") ? undefined : smaller(rounds);
  // To find no fault is no pass if its answers could not be judged.
  if (findings.length === 0 && marks.consistent?.result !== "pass")
    findings.push({
      kind: "unreadable",
      message: "No round that showed a letter could be read to its end.",
      typed: [],
      printed: [],
      ...rounds[0]?.moves.at(-1)?.transcript,
    });
  const faults = [
    ...findings.filter(({ kind }) => !skip.some((name) => name === BROKEN[kind])),
    ...[replay?.finding, family].filter((finding) => typeof finding === "object"),
  ];
  return {
    findings: firstOfEachKind(faults),
    marks: (Object.keys(REQUIREMENTS) as Requirement[])
      .filter((name) => !skip.includes(name))
      .map((name) => ({ name, ...(marks[name] ?? { result: "unknown" }) })),
    summary: summaryOf(rounds, family === "doubtful"),
    hasStarted: true,
  };
}

/** Plays rounds of several lengths and misses, each in a run of its own. */
async function playFirstRounds(sitting: Sitting): Promise<void> {
  const { rounds } = sitting;
  const plans: Plan[] = [
    { length: sitting.near(9), misses: 14, goal: "scrape" },
    { length: sitting.near(4), misses: 6, goal: "corner" },
    { length: sitting.near(7), misses: 5, goal: "waste" },
    { length: sitting.near(5), misses: 25, goal: "win" },
  ];
  const hasHung = () => findingsOf(rounds).some(({ kind }) => kind === "hang");
  if (!rounds.some(showedLetter) && !hasHung()) {
    // A program whose list is in capitals may know no other letters.
    const [small] = await sitting.rehearse(at(plans, 0));
    sitting.wantsCapitals = !(small && showedLetter(small));
    const capitals = sitting.wantsCapitals ? await sitting.rehearse(at(plans, 0)) : [];
    sitting.wantsCapitals = capitals.some(showedLetter);
    if (sitting.wantsCapitals) rounds.length = 0;
  }
  for (const plan of plans) if (!hasHung()) await sitting.play(plan);

  // Only a last miss on a letter that many words hold shows whether those words are dropped.
  const lengths = [...new Set(rounds.flatMap(({ setup }) => setup?.length ?? []))];
  lengths.sort((a, b) => b - a);
  for (let i = 0; i < BRINK_ROUNDS && lengths.length > 0 && !hasHung(); i++)
    await sitting.play({ length: at(lengths, i % lengths.length), misses: 4, goal: "brink" });

  // A lost round makes the program name its word, which shows whether it has another list.
  const astray = rounds.find(
    ({ ending, moves }) => ending !== "lost" && moves.some(({ kept }) => !kept),
  );
  const upTo = astray?.moves.slice(0, astray.moves.findIndex(({ kept }) => !kept) + 1) ?? [];
  const misses = (upTo.at(-1)?.wrong.length ?? 0) + 1;
  if (astray?.setup && !hasHung())
    await sitting.play({
      length: astray.setup.length,
      misses,
      goal: "waste",
      guesses: upTo.map(({ guess }) => guess),
    });
}

/** Plays rounds that tempt a host to cheat, for as long as `isOpen` says that more are needed. */
async function playUntilTold(
  sitting: Sitting,
  canReplay: boolean,
  isOpen: (rounds: readonly RoundLog[]) => boolean,
): Promise<void> {
  const { rounds, dictionary, random } = sitting;
  // Short words with many neighbours come down to two most often.
  const lengths = [...new Set(rounds.flatMap(({ setup }) => setup?.length ?? []))]
    .sort(
      (a, b) =>
        Math.min(dictionary.entries(b).length, 300) - Math.min(dictionary.entries(a).length, 300) ||
        a - b,
    )
    .slice(0, 2);
  const start = rounds.length;
  let isTold = false;
  const next = (sofar: readonly RoundLog[] = []): Plan | undefined => {
    const all = [...rounds, ...sofar];
    // Weighing takes longer than a round does, so it is not done after each.
    const isDue = all.length % WEIGHED_EVERY === 0 || all.length === start;
    isTold ||= isDue && !isOpen(all);
    if (isTold || all.length >= MOST_ROUNDS || !sitting.hasTime) return undefined;
    if (sofar.some(({ charges }) => charges.some(({ finding }) => finding.kind === "hang")))
      return undefined;
    const length = pick(lengths, random);
    if (all.length % 3 === 0) return { length, misses: 4, goal: "brink" };
    // The first guess is drawn at random, so that the rounds differ.
    const guesses = lettersOf(pick(dictionary.entries(length), random)).filter((letter) =>
      /[a-z]/.test(letter),
    );
    return { length, misses: 8, goal: "duel", guesses: guesses.slice(0, 1) };
  };
  for (let plan = next(); plan; ) {
    const played = await sitting.play(plan, canReplay ? next : undefined);
    plan = played.some(({ charges }) => charges.some(({ finding }) => finding.kind === "hang"))
      ? undefined
      : next();
  }
}

/** Whether a round was lost on its last miss, and one took more guesses than it had misses. */
function endsOnTime({ rounds, usualMisses }: Sitting): boolean {
  const lost = rounds.filter(({ ending }) => ending === "lost");
  const hasFreeHits = rounds.some(
    ({ setup, ending, moves }) =>
      ending && moves.length > (setup?.misses ?? usualMisses ?? Infinity),
  );
  return hasFreeHits && lost.some(({ setup }) => (setup?.misses ?? usualMisses) !== undefined);
}

/** The marks that every round bears on. */
function marksOfPlay(
  sitting: Sitting,
  findings: readonly Finding[],
): Partial<Record<Requirement, Mark>> {
  const { rounds } = sitting;
  const has = (...kinds: Kind[]) => findings.some(({ kind }) => kinds.includes(kind));
  const markOf = (name: Requirement, isShown: boolean, message: string): Mark => {
    const finding = findings.find(({ kind }) => BROKEN[kind] === name);
    if (finding) return failed(finding.message, finding);
    if (has("unreadable")) return { result: "unknown" };
    return isShown ? { result: "pass" } : { result: "unknown", message };
  };
  const isAnswered =
    !has("crash", "hang") && rounds.some((round) => round.ending && showedLetter(round));
  const isNamed = rounds.some(
    ({ ending, word, moves }) => ending === "lost" && word && (moves.at(-1)?.wrong.length ?? 0) > 1,
  );
  return {
    consistent: markOf(
      "consistent",
      isAnswered,
      "Not every guess got an answer that could be judged.",
    ),
    "counts-misses": markOf(
      "counts-misses",
      endsOnTime(sitting),
      "There was no telling how many misses it allows.",
    ),
    "names-word": markOf(
      "names-word",
      isNamed && !has("contradiction"),
      "No word that it named could be judged.",
    ),
  };
}

function summaryOf(rounds: readonly RoundLog[], hasDoubtfulFamilies: boolean): string {
  const setups = rounds.flatMap(({ setup }) => setup ?? []);
  const lengths = [...new Set(setups.map(({ length }) => length))].sort((a, b) => a - b);
  const ended = (how: string) => rounds.filter(({ ending }) => ending === how).length;
  const isUnread = ({ setup, charges }: RoundLog) =>
    setup && charges.some(({ finding }) => finding.kind === "unreadable");
  return [
    `Played ${count(setups.length, "round")} of ${series(lengths.map(String), "and")} letters: ${ended("won")} won and ${ended("lost")} lost.`,
    setups.length < rounds.length && "It turned down some lengths or misses.",
    rounds.some(isUnread) && rounds.some(isClean) && "Some rounds could not be read to their end.",
    hasDoubtfulFamilies &&
      "Some families that it kept are the largest only if it reads just part of the list.",
  ]
    .filter(Boolean)
    .join(" ");
}
