/** Plays rounds against one program, in as many runs of it as they need. */
import { at } from "../../../core/lists.ts";
import { type Random, seededRandom } from "../../../core/random.ts";
import type { Finding } from "../finding.ts";
import { converse, type Dialogue, type Subject } from "../program.ts";
import { isPause, menuOf, promptLine, promptOf, spellingsOf } from "../prompts.ts";
import type { Dictionary } from "./dictionary.ts";
import { lengthsNear, nextGuess, type Plan } from "./player.ts";
import { Referee } from "./referee.ts";
import { type Move, type RoundLog, unstarted } from "./round-log.ts";
import { type Approach, approach, fill, firstSetup, laterSetup, type Setup } from "./setup.ts";
import { following, type Guide, type Supplies, type WayIn } from "./way-in.ts";
import { askedFor, countersIn, outcomeIn } from "./wording.ts";

/** Plans the next round of a run from those so far, or ends the run. */
export type Sequel = (rounds: readonly RoundLog[]) => Plan | undefined;

/** What to offer a program that turns down a plan's misses. */
const MODEST_MISSES = [6, 10, 5];
const LENGTHS_OFFERED = 4;
const MOST_INTERRUPTIONS = 3;

/** Looking for a way in, or for cheating, stops once a program has taken this long in all. */
const PATIENCE_MS = 90_000;

/** The runs of one program, and what has been learned about how to play it. */
export class Sitting {
  readonly subject: Subject;
  readonly dictionary: Dictionary;
  readonly random: Random = seededRandom("check");
  readonly rounds: RoundLog[] = [];
  way: WayIn = { cues: [], guessPrompt: "" };
  /** Whether the program knows only capital letters. */
  wantsCapitals: boolean = false;
  /** Which spelling of yes starts another round. */
  yes: number = 0;
  private ms = 0;
  private current: Dialogue | undefined;

  constructor(subject: Subject, dictionary: Dictionary) {
    this.subject = subject;
    this.dictionary = dictionary;
  }

  get hasTime(): boolean {
    return this.ms + (this.current?.ms ?? 0) < PATIENCE_MS;
  }

  /** The misses of a program that does not state them, if every lost round has had as many. */
  get usualMisses(): number | undefined {
    const counts = this.rounds.flatMap(({ setup, ending, moves }) =>
      ending === "lost" && !setup?.isReplay ? (moves.at(-1)?.wrong.length ?? 0) : [],
    );
    return counts.length > 1 && new Set(counts).size === 1 ? counts[0] : undefined;
  }

  /** The list's length that is nearest to `wanted`. */
  near(wanted: number): number {
    return at(lengthsNear(wanted, this.dictionary), 0);
  }

  /** What a guide to a planned round may need. */
  supplies({ length, misses }: Plan): Supplies {
    const numbers = [...new Set([length, misses, 7, 5])];
    return { file: this.subject.file, lengths: this.dictionary.lengths, numbers };
  }

  /** Starts the program afresh for one dialogue. See `converse` for `isBad`. */
  run<Result>(
    plan: Plan,
    play: (dialogue: Dialogue) => Promise<Result>,
    isBad: (result: Result) => boolean,
  ): Promise<Result> {
    const args = this.subject.args.map((arg) => fill(arg, plan));
    const timed = (dialogue: Dialogue) => {
      this.ms += this.current?.ms ?? 0;
      this.current = dialogue;
      return play(dialogue);
    };
    return converse({ launch: this.subject.launch, args }, timed, isBad);
  }

  /** Plays a run: a first round, and more for as long as `sequel` plans one. They are not kept. */
  rehearse(plan: Plan, sequel: Sequel = () => undefined, guide?: () => Guide): Promise<RoundLog[]> {
    const kinds = this.rounds.flatMap(({ charges }) => charges.map(({ finding }) => finding.kind));
    return this.run(
      plan,
      (dialogue) => this.playRun(dialogue, plan, sequel, guide?.()),
      (rounds) =>
        rounds.some(({ charges }) => charges.some(({ finding }) => !kinds.includes(finding.kind))),
    );
  }

  /** Plays a run, and keeps its rounds. */
  async play(plan: Plan, sequel?: Sequel): Promise<RoundLog[]> {
    const rounds = await this.rehearse(plan, sequel);
    this.rounds.push(...rounds);
    return rounds;
  }

  /** Answers the prompts of a run's first round. `lengths` are tried before the plan's own. */
  approach(
    dialogue: Dialogue,
    plan: Plan,
    guide?: Guide,
    lengths: readonly number[] = [],
  ): Promise<Approach> {
    const isInCommand = (setting: string) =>
      this.subject.args.some((arg) => arg.includes(`{${setting}}`));
    const wishes = {
      length: [...lengths, ...lengthsNear(plan.length, this.dictionary).slice(0, LENGTHS_OFFERED)],
      misses: [plan.misses, ...MODEST_MISSES],
    };
    return approach(dialogue, guide ?? following(this.way, this.supplies(plan)), wishes, {
      length: isInCommand("length") ? plan.length : undefined,
      misses: isInCommand("misses") ? plan.misses : undefined,
    });
  }

  /** Starts a run's first round. */
  async setUp(dialogue: Dialogue, plan: Plan, guide?: Guide): Promise<Setup | Finding> {
    const passed = await this.approach(dialogue, plan, guide);
    const setup = firstSetup(dialogue, passed, this.dictionary.lengths);
    // A counter that has stood still at a miss cannot show that a guess was free.
    const isStuck = ({ isMiss, isLast, missesLeft, said }: Move) =>
      isMiss && !isLast && missesLeft !== undefined && countersIn(said).at(-1) === missesLeft;
    const wasStuck = this.rounds.some(({ isReplay, moves }) => !isReplay && moves.some(isStuck));
    return "kind" in setup || !wasStuck ? setup : { ...setup, hasCounter: false };
  }

  /** Plays a round that is set up. `between` runs after each guess, and may end it by giving false. */
  async playRound(
    dialogue: Dialogue,
    plan: Plan,
    setup: Setup,
    between?: (referee: Referee) => Promise<boolean>,
  ): Promise<RoundLog> {
    const referee = new Referee(dialogue, setup, this.dictionary, this.usualMisses);
    do {
      const guess = nextGuess(plan, referee.position, referee.missesLeft, this);
      if (guess === undefined) break;
      await this.guess(dialogue, guess, setup);
      referee.judge(guess);
    } while (!referee.isOver && (!between || (await between(referee))));
    return referee.log;
  }

  /** Types a guess, and gets past whatever is asked before the next. */
  async guess(dialogue: Dialogue, letter: string, { guessPrompt }: Setup): Promise<void> {
    await dialogue.type(this.wantsCapitals ? letter.toUpperCase() : letter);
    for (let i = 0; i < MOST_INTERRUPTIONS; i++) {
      const { state, text } = dialogue.last;
      const line =
        state === "waiting" && promptOf(text) !== guessPrompt ? lineToGoOn(text) : undefined;
      if (line === undefined) return;
      await dialogue.resume(line);
    }
  }

  private async playRun(
    dialogue: Dialogue,
    first: Plan,
    sequel: Sequel,
    guide?: Guide,
  ): Promise<RoundLog[]> {
    const rounds: RoundLog[] = [];
    let setup: Setup | Finding | undefined = await this.setUp(dialogue, first, guide);
    for (let plan: Plan | undefined = first; setup; ) {
      if ("kind" in setup) return [...rounds, unstarted(setup, rounds.length > 0)];
      const round = await this.playRound(dialogue, plan, setup);
      rounds.push(round);
      plan = round.ending && !round.hasExited ? sequel(rounds) : undefined;
      if (!plan) break;
      const wishes = { length: [plan.length], misses: [plan.misses, ...MODEST_MISSES] };
      const again = await approach(
        dialogue,
        following(this.way, this.supplies(plan), this.yes),
        wishes,
      );
      setup = laterSetup(dialogue, again, this.dictionary.lengths, setup);
    }
    return rounds;
  }

  /** The latest run, which has ended. */
  get lastRun(): Dialogue | undefined {
    return this.current;
  }
}

/** What gets past a pause, an offer of a hint, or a menu between two guesses. */
function lineToGoOn(text: string): string | undefined {
  const asked = askedFor(text);
  if (asked === "yes-or-no")
    return /hint|solve|guess .*word/.test(promptLine(text))
      ? spellingsOf(false, text)[0]
      : undefined;
  if (asked !== undefined) return undefined;
  if (isPause(text)) return "";
  return outcomeIn(text)
    ? undefined
    : menuOf(text).find(({ label }) => /\bletter\b/.test(label))?.key;
}
