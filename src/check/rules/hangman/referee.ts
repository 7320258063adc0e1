/** Plays one round against a program, and judges each answer. */

import { BLANK, lettersOf } from "../../../core/text/letters.ts";
import { count, quoted, series } from "../../../core/text/phrases.ts";
import { partition } from "../../../hangman/rules/families.ts";
import type { Position } from "../../../hangman/rules/position.ts";
import { breakdown, crash, type Finding, found, type Kind, lastWords } from "../finding.ts";
import type { Dialogue } from "../program.ts";
import { type BoardReader, boardReader, hasLetter } from "./boards.ts";
import type { Dictionary } from "./dictionary.ts";
import { judgeWord, type Standing, whyMiscounted } from "./ending.ts";
import { nextGuess, type Plan } from "./player.ts";
import { largerFamilies, whyNoFamily, whyNotNext } from "./rules.ts";
import type { Opening } from "./setup.ts";
import { readTurn, type Turn } from "./turn.ts";
import { askedFor, mentioned, namedIn, readable } from "./wording.ts";

/** What a program is held to. */
export interface Standard {
  readonly dictionary: Dictionary;
  /** `largest` makes it a fault to keep a smaller family. */
  readonly strategy: "any" | "largest";
}

/** How a round went. */
export interface Played {
  /** The first wrong step. */
  readonly finding?: Finding;
  /** Whether the finding would fall if the program had read another word list. */
  readonly restsOnList?: boolean;
  /** A round that repeats an answer which the list does not allow, and then is lost. */
  readonly retrace?: Plan;
  readonly ending?: "won" | "lost";
  /** The word that it ended on, if the answers and the list allow that word. */
  readonly word?: string;
  /** Whether it was lost with one word left. */
  readonly wasCornered?: boolean;
  /** What to report if a word that it named, which fits every answer, is from another list. */
  readonly otherList?: Finding;
  /** Whether a letter was ever read from a board. */
  readonly showedLetter?: boolean;
}

const REFUSAL =
  /already (?:been )?(?:guessed|tried|used)(?! *(?:letters)? *:)|(?:guessed|tried|used) .{0,12}(?:already|before)/;

/** Plays a round that is waiting for its first guess. */
export async function playRound(
  dialogue: Dialogue,
  plan: Plan,
  opening: Opening,
  standard: Standard,
): Promise<Played> {
  const referee = new Referee(dialogue, opening, standard);
  for (;;) {
    const guess = nextGuess(plan, referee.position, referee.missesLeft, standard.dictionary);
    if (guess === undefined) return referee.close();
    await dialogue.type(guess);
    const played = referee.judge(guess);
    if (played) return played;
  }
}

class Referee {
  position: Position;
  private readonly dialogue: Dialogue;
  private readonly opening: Opening;
  private readonly standard: Standard;
  private readonly boards: BoardReader;
  private readonly guesses: string[] = [];
  /** Whether the program's ordinary output speaks of letters "already guessed". */
  private readonly listsGuesses: boolean;
  /** A fault that only the word list shows. The round goes on, to see whether it has that list. */
  private suspected: Finding | undefined;
  private smaller: Finding | undefined;
  private retrace: Plan | undefined;
  /** A reply that had to be guessed at. No accusation can rest on what follows it. */
  private doubt: Finding | undefined;

  constructor(dialogue: Dialogue, opening: Opening, standard: Standard) {
    this.dialogue = dialogue;
    this.opening = opening;
    this.standard = standard;
    this.boards = boardReader(opening.boards);
    this.listsGuesses = REFUSAL.test(readable(dialogue.last.text));
    const candidates = standard.dictionary.entries(opening.length);
    this.position = { pattern: BLANK.repeat(opening.length), wrong: [], candidates };
  }

  get missesLeft(): number | undefined {
    const { misses } = this.opening;
    return misses === undefined ? undefined : misses - this.position.wrong.length;
  }

  /** Judges the reply to a guess. Gives nothing while the round goes on. */
  judge(guess: string): Played | undefined {
    const { dialogue, opening, position, guesses } = this;
    guesses.push(guess);
    const broken = breakdown(dialogue, this.when) ?? this.silence() ?? this.refusal();
    if (broken) return this.close({}, broken);

    const asking = { opening, position, guesses, isLastMiss: this.missesLeft === 1 };
    const turn = readTurn(dialogue.last, asking, this.boards);
    const isQuestion = askedFor(dialogue.last.text) === "yes-or-no";
    if (turn.round !== "over" && (!turn.pattern || (turn.round === "unclear" && isQuestion))) {
      this.doubt ??= this.finding(
        "unreadable",
        `no board and prompt for a guess could be read: it printed ${lastWords(dialogue.last.text)}. Print the word so far after each guess, as in "_a__" or "_ a _ _".`,
      );
      if (turn.round === "unclear") return this.close({}, this.doubt);
    }
    // A reply without a board is taken for a miss.
    const { pattern = position.pattern } = turn;
    const impossible = whyNotNext(position.pattern, pattern, guess);
    if (impossible && this.boards.hasChosen())
      this.doubt ??= this.finding(
        "unreadable",
        "there was no telling its board from others that it printed. Turn off any debugging output.",
      );
    if (impossible)
      return this.close(
        {},
        this.finding(
          "contradiction",
          `the board went from ${position.pattern} to ${pattern}: ${impossible}.`,
        ),
      );
    if (this.endsAbruptly(turn)) return this.close({}, crash(dialogue, this.when));
    const isEarly = turn.round === "over" && !turn.pattern && !this.couldLoseBy(guess);
    if (!isEarly) this.follow(guess, pattern);
    const { text, errors } = dialogue.last;
    if (turn.round === "unclear" && (this.missesLeft === 0 || !pattern.includes(BLANK))) {
      const problem = `no ending could be read: it printed ${lastWords(text)}. End with a line such as "You lose. The word was cart."`;
      return this.close({}, this.finding("unreadable", problem));
    }
    const standing = { opening, position: this.position, guesses, said: `${text}\n${errors}` };
    const miscount = whyMiscounted(turn, standing);
    if (miscount) return this.close({}, this.finding("miscount", miscount));
    return turn.round === "over" ? this.end(standing) : undefined;
  }

  /** Ends the round, with the fault that explains it best. */
  close(played: Played = {}, fault?: Finding): Played {
    // A host that contradicts itself also seems to keep small families, which would hide the cause.
    const first =
      this.suspected ??
      (fault?.kind === "unreadable" ? (this.smaller ?? fault) : (fault ?? this.smaller));
    const isBreakdown = first?.kind === "crash" || first?.kind === "hang";
    return {
      ...played,
      finding: first && !isBreakdown ? (this.doubt ?? first) : first,
      restsOnList:
        (this.suspected ?? this.smaller) !== undefined && (!fault || fault.kind === "unreadable"),
      retrace: this.retrace,
      showedLetter: hasLetter(lettersOf(this.position.pattern)),
    };
  }

  private get when(): string {
    const { length, misses, isReplay } = this.opening;
    const settings = misses === undefined ? "" : ` and ${count(misses, "miss", "misses")}`;
    return `In a ${isReplay ? "replayed " : ""}round of ${count(length, "letter")}${settings}, at guess ${this.guesses.length} ("${this.guesses.at(-1)}")`;
  }

  private finding(kind: Kind, problem: string): Finding {
    return found(kind, `${this.when}, ${problem}`, this.dialogue);
  }

  private silence(): Finding | undefined {
    const { state, text } = this.dialogue.last;
    if (state !== "waiting" || text.trim() !== "") return undefined;
    return (this.guesses.length > 1 || this.opening.boards.length > 0) && !this.doubt
      ? this.finding("hang", "it printed nothing, and went on waiting for input.")
      : this.finding(
          "unreadable",
          "it printed nothing. Print the board to standard output, and flush it before reading.",
        );
  }

  /** A guess from the round before that is turned down as a repeat. */
  private refusal(): Finding | undefined {
    const { last, typed } = this.dialogue;
    const isOld = typed.slice(0, -1).includes(typed.at(-1) ?? "");
    if (!this.opening.isReplay || !isOld || this.listsGuesses || !REFUSAL.test(readable(last.text)))
      return undefined;
    return this.finding(
      "contradiction",
      "it says that the letter was already guessed. That was in the round before: clear the guesses for each round.",
    );
  }

  /** Whether the program gave up with an error, and not with an ending. */
  private endsAbruptly({ outcome, pattern }: Turn): boolean {
    const { state, failure, text, errors } = this.dialogue.last;
    const hasEnding =
      outcome || pattern?.includes(BLANK) === false || namedIn(`${text}\n${errors}`).length > 0;
    const isError = failure !== undefined || /error|exception/i.test(text + errors);
    return state === "exited" && isError && !hasEnding && this.missesLeft !== 1;
  }

  private couldLoseBy(guess: string): boolean {
    const { candidates } = this.position;
    const isCertainHit =
      candidates.every((word) => word.includes(guess)) &&
      mentioned(this.dialogue.last.text, candidates) !== undefined;
    return (this.missesLeft ?? 1) === 1 && !isCertainHit;
  }

  /** Moves to the family that the program chose. */
  private follow(guess: string, pattern: string): void {
    const before = this.position;
    const families = before.candidates.length > 0 ? partition(before, guess) : [];
    const kept = families.find((family) => family.pattern === pattern);
    const isMiss = pattern === before.pattern;
    const wrong = isMiss ? [...before.wrong, guess] : before.wrong;
    this.position = { pattern, wrong, candidates: kept?.words ?? [] };
    if (this.suspected) return;
    if (!kept) {
      const { length } = this.opening;
      this.retrace = {
        length,
        misses: before.wrong.length + 1,
        goal: "waste",
        guesses: [...this.guesses],
      };
      const answer = isMiss ? `it called a miss on ${pattern}` : `it showed ${pattern}`;
      const misses =
        before.wrong.length > 0 ? ` The earlier misses were ${series(before.wrong, "and")}.` : "";
      this.suspected = this.finding(
        "contradiction",
        `${answer}, which no word allows. ${whyNoFamily(before, families)}.${misses}`,
      );
      return;
    }
    const shown =
      this.standard.strategy === "largest" &&
      !this.smaller &&
      largerFamilies(kept, families, this.standard.dictionary);
    if (!shown) return;
    const [own, largest] = [shown.find((family) => family.kept), shown[0]].map(
      (family) => `${family?.pattern} with ${count(family?.size ?? 0, "word")}`,
    );
    const problem = `it kept ${own}, and the largest family was ${largest}.`;
    this.smaller = { ...this.finding("smaller-family", problem), families: shown };
  }

  private end(standing: Standing): Played {
    const { pattern, candidates } = this.position;
    const ending = pattern.includes(BLANK) ? "lost" : "won";
    const listed = this.standard.dictionary.entries(this.opening.length);
    const { word, unlisted, problem } = judgeWord(standing, listed);
    if (problem) return this.close({ ending }, this.finding("bad-word", problem));
    if (!unlisted)
      return this.close({
        ending,
        word,
        wasCornered: ending === "lost" && candidates.length === 1,
      });
    const named = `named ${quoted(unlisted)}, which`;
    this.suspected ??= this.finding("bad-word", `it ${named} is not in the word list.`);
    const message = `It ${named} fits its answers but is not in the word list, so it seems to read another list. Name the file that it reads with --words.`;
    return this.close({ ending, otherList: found("unreadable", message, this.dialogue) });
  }
}
