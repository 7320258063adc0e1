/** Follows one round of a program, and judges each answer. */
import { BLANK, lettersOf } from "../../../core/text/letters.ts";
import { count, quoted, series } from "../../../core/text/phrases.ts";
import { partition } from "../../../hangman/rules/families.ts";
import type { Position } from "../../../hangman/rules/position.ts";
import {
  breakdown,
  crash,
  type Finding,
  found,
  type Kind,
  lastWords,
  transcriptOf,
} from "../finding.ts";
import type { Dialogue } from "../program.ts";
import { readable } from "../prompts.ts";
import { type BoardReader, boardReader, hasLetter } from "./boards.ts";
import type { Dictionary } from "./dictionary.ts";
import { judgeWord, type Standing, whyMiscounted } from "./ending.ts";
import { type Reaction, readReaction } from "./reaction.ts";
import type { Charge, Move, Premise, RoundLog } from "./round-log.ts";
import { whyNoFamily, whyNotNext } from "./rules.ts";
import type { Setup } from "./setup.ts";
import { announcedIn, askedFor, countersIn, denialIn, mentioned, namedIn } from "./wording.ts";

const REFUSAL =
  /already (?:been )?(?:guessed|tried|used)(?! *(?:letters)? *:)|(?:guessed|tried|used) .{0,12}(?:already|before)/;

/** Judges the replies of a round that is waiting for its first guess. */
export class Referee {
  position: Position;
  isOver: boolean = false;
  readonly moves: Move[] = [];
  readonly setup: Setup;
  private readonly dialogue: Dialogue;
  private readonly dictionary: Dictionary;
  private readonly boards: BoardReader;
  private readonly guesses: string[] = [];
  /** The lines that were typed before this round. */
  private readonly earlier: readonly string[];
  /** Whether the program's ordinary output speaks of letters "already guessed". */
  private readonly listsGuesses: boolean;
  private readonly charges: Charge[] = [];
  private readonly premises = new Set<Premise>();
  /** Not known if the program does not say, nor once it has miscounted. */
  private misses: number | undefined;
  private result: Pick<RoundLog, "ending" | "word" | "unlisted"> = {};

  /** `usualMisses` is what a program that does not state its misses was seen to allow. */
  constructor(dialogue: Dialogue, setup: Setup, dictionary: Dictionary, usualMisses?: number) {
    this.dialogue = dialogue;
    this.setup = setup;
    this.dictionary = dictionary;
    this.misses = setup.misses ?? usualMisses;
    this.boards = boardReader(setup.boards);
    this.earlier = setup.isReplay ? dialogue.typed.map((line) => line.toLowerCase()) : [];
    this.listsGuesses = REFUSAL.test(readable(dialogue.last.text));
    const candidates = dictionary.entries(setup.length);
    this.position = { pattern: BLANK.repeat(setup.length), wrong: [], candidates };
  }

  get missesLeft(): number | undefined {
    return this.misses === undefined ? undefined : this.misses - this.position.wrong.length;
  }

  get log(): RoundLog {
    const { setup, moves, charges, result } = this;
    const hasExited = this.dialogue.last.state === "exited";
    return {
      setup,
      isReplay: setup.isReplay,
      moves,
      charges,
      premises: [...this.premises],
      hasExited,
      ...result,
    };
  }

  /** Judges the latest reply, which is to `guess`. */
  judge(guess: string): void {
    this.guesses.push(guess);
    const fatal =
      breakdown(this.dialogue, this.when) ??
      this.refusal(guess) ??
      this.silence() ??
      this.read(guess);
    if (!fatal) return;
    this.charge(fatal);
    this.isOver = true;
  }

  /** Follows a reply. Gives the finding past which the round cannot go on, if there is one. */
  private read(guess: string): Finding | undefined {
    const { dialogue, setup, position, guesses } = this;
    const asking = { setup, position, guesses, missesLeft: this.missesLeft };
    const reaction = readReaction(dialogue.last, asking, this.boards);
    const { round, pattern = position.pattern } = reaction;
    const { text, errors } = dialogue.last;
    if (round === "unclear" && (!reaction.pattern || askedFor(text) === "yes-or-no"))
      return this.finding(
        "unreadable",
        `no board and prompt for a guess could be read: it printed ${lastWords(text)}. Print the word so far after each guess, as in "_a__" or "_ a _ _".`,
      );
    if (round === "unclear") this.premises.add("prompt");
    if (round === "on" && !reaction.pattern) this.premises.add("boardless");
    const impossible = whyNotNext(position.pattern, pattern, guess);
    if (impossible)
      return this.boards.hasChosen()
        ? this.finding(
            "unreadable",
            "there was no telling its board from others that it printed. Turn off any debugging output.",
          )
        : this.finding(
            "contradiction",
            `the board went from ${position.pattern} to ${pattern}: ${impossible}.`,
          );
    if (this.endsAbruptly(reaction)) return crash(dialogue, this.when);
    this.isOver = round === "over";
    if (reaction.isToss) return undefined;

    const isUntold = this.isOver && pattern === position.pattern;
    if (isUntold) this.premises.add("count");
    if (!isUntold || reaction.pattern || this.couldLoseBy(guess)) this.follow(guess, reaction);
    const isFull = !pattern.includes(BLANK);
    if (round === "unclear" && (this.missesLeft === 0 || isFull))
      return this.finding(
        "unreadable",
        `no ending could be read: it printed ${lastWords(text)}. End with a line such as "You lose. The word was cart."`,
      );
    const standing = { setup, position: this.position, guesses, said: `${text}\n${errors}` };
    const miscount = this.has("miscount") ? undefined : whyMiscounted(reaction, standing);
    if (miscount) {
      this.charge(this.finding("miscount", miscount));
      this.misses = undefined;
    }
    this.judgeResult(guess, reaction, standing.said);
    if (this.isOver && (isFull || reaction.outcome !== "won")) this.end(standing, position);
    this.isOver ||= isFull;
    return undefined;
  }

  /** Holds what the program says of a guess, or of the round, against what it has shown. */
  private judgeResult(guess: string, { outcome }: Reaction, said: string): void {
    const { pattern } = this.position;
    const wrongly = (problem: string) =>
      this.finding("wrong-result", `it announced the wrong result: ${problem}.`);
    const denial = pattern.includes(guess) && !this.boards.hasChosen() && denialIn(said, guess);
    if (denial && !this.isOver)
      this.charge(wrongly(`it said "${denial}", though the board ${pattern} shows a hit`));
    if (!this.isOver || (announcedIn(said) ?? outcome) === outcome) return;
    const problem =
      outcome === "won"
        ? `a loss for the player, who had spelled ${pattern}`
        : `a win for the player, who had run out of misses with the board at ${pattern}`;
    this.charge(wrongly(problem), "count");
  }

  private get when(): string {
    const { length, misses, isReplay } = this.setup;
    const settings = misses === undefined ? "" : ` and ${count(misses, "miss", "misses")}`;
    return `In a ${isReplay ? "replayed " : ""}round of ${count(length, "letter")}${settings}, at guess ${this.guesses.length} ("${this.guesses.at(-1)}")`;
  }

  private finding(kind: Kind, problem: string): Finding {
    return found(kind, `${this.when}, ${problem}`, this.dialogue);
  }

  private has(kind: Kind): boolean {
    return this.charges.some(({ finding }) => finding.kind === kind);
  }

  private charge(finding: Finding, ...own: Premise[]): void {
    // Whatever follows a contradiction may only be its effect.
    if (this.has("contradiction")) return;
    const isBreakdown = finding.kind === "crash" || finding.kind === "hang";
    const isAstray = !this.setup.isLengthSure && !hasLetter(lettersOf(this.position.pattern));
    const premises = [...this.premises].filter(
      (one) => one !== "count" || finding.kind !== "miscount",
    );
    this.charges.push(
      isAstray && !isBreakdown
        ? {
            finding: this.finding(
              "unreadable",
              `no board of ${this.setup.length} letters could be told from the rest of its output.`,
            ),
            premises: [],
          }
        : { finding, premises: isBreakdown ? [] : [...premises, ...own] },
    );
  }

  private silence(): Finding | undefined {
    const { state, text } = this.dialogue.last;
    if (state !== "waiting" || text.trim() !== "") return undefined;
    const hasAnswered = new Set(this.moves.map(({ isMiss }) => isMiss)).size === 2;
    return hasAnswered && this.premises.size === 0
      ? this.finding("hang", "it printed nothing, and went on waiting for input.")
      : this.finding(
          "unreadable",
          "it printed nothing. Print the board to standard output, and flush it before reading.",
        );
  }

  /** A guess from the round before that is turned down as a repeat, with or without a word. */
  private refusal(guess: string): Finding | undefined {
    const { state, text } = this.dialogue.last;
    if (!this.earlier.includes(guess) || state !== "waiting") return undefined;
    const isSaid = !this.listsGuesses && REFUSAL.test(readable(text));
    const isFree = () => {
      const before = lettersOf(this.position.pattern);
      const board = boardReader(this.setup.boards).read(text, before, [...this.guesses]);
      const isCounted = this.setup.hasCounter && countersIn(text).at(-1) === this.missesLeft;
      return isCounted && board?.cells.includes(guess) === false && !hasLetter(before);
    };
    if (!isSaid && text.trim() !== "" && !isFree()) return undefined;
    return this.finding(
      "contradiction",
      `it ${isSaid ? "says that the letter was already guessed" : "takes the letter as neither a hit nor a miss"}. It was guessed in the round before: clear the guesses for each round.`,
    );
  }

  /** Whether the program gave up with an error, and not with an ending. */
  private endsAbruptly({ outcome, pattern }: Reaction): boolean {
    const { state, failure, text, errors } = this.dialogue.last;
    const hasEnding =
      outcome || pattern?.includes(BLANK) === false || namedIn(`${text}\n${errors}`).length > 0;
    const isError = failure !== undefined || /error\b|exception/i.test(text + errors);
    return state === "exited" && isError && !hasEnding && (this.missesLeft ?? 1) !== 1;
  }

  private couldLoseBy(guess: string): boolean {
    const { candidates } = this.position;
    const isCertainHit =
      candidates.every((word) => word.includes(guess)) &&
      mentioned(this.dialogue.last.text, candidates) !== undefined;
    const isDue = (this.missesLeft ?? 1) === 1 || this.setup.misses === undefined;
    return isDue && !isCertainHit;
  }

  /** Moves to the family that the program chose. */
  private follow(guess: string, reaction: Reaction): void {
    const { position: before, missesLeft, dialogue, when } = this;
    const { pattern = before.pattern } = reaction;
    const families = before.candidates.length > 0 ? partition(before, guess) : [];
    const kept = families.find((family) => family.pattern === pattern);
    const isMiss = pattern === before.pattern;
    const wrong = isMiss ? [...before.wrong, guess] : before.wrong;
    this.position = { pattern, wrong, candidates: kept?.words ?? [] };
    this.moves.push({
      guess,
      missesLeft,
      families,
      kept,
      wrong,
      isMiss,
      hasBoard: reaction.pattern !== undefined,
      isLast: this.isOver,
      said: `${dialogue.last.text}\n${dialogue.last.errors}`,
      when,
      transcript: transcriptOf(dialogue),
    });
    if (kept || families.length === 0) return;
    // The round goes on, since the word that it ends on shows whether it has another list.
    const answer = isMiss ? `it called a miss on ${pattern}` : `it showed ${pattern}`;
    const misses =
      before.wrong.length > 0 ? ` The earlier misses were ${series(before.wrong, "and")}.` : "";
    const problem = `${answer}, which no word allows. ${whyNoFamily(before, families)}.${misses}`;
    this.charge(this.finding("contradiction", problem), "list");
  }

  /** `before` is the position before the last guess. */
  private end(standing: Standing, before: Position): void {
    const ending = this.position.pattern.includes(BLANK) ? "lost" : "won";
    const listed = this.dictionary.entries(this.setup.length);
    const { word, unlisted, problem } = judgeWord(standing, listed);
    this.result = { ending, word, unlisted };
    // A word that fits nothing even before the last guess is wrong however that guess was counted.
    if (problem && judgeWord({ ...standing, position: before }, listed).problem)
      this.premises.delete("count");
    if (problem) this.charge(this.finding("bad-word", problem));
    if (unlisted)
      this.charge(
        this.finding("bad-word", `it named ${quoted(unlisted)}, which is not in the word list.`),
        "list",
      );
  }
}
