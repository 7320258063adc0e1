/** Reads what a program made of one guess. Nothing is judged here. */
import { BLANK, lettersOf, spell } from "../../../core/text/letters.ts";
import type { Position } from "../../../hangman/rules/position.ts";
import type { Reply } from "../program.ts";
import { promptOf } from "../prompts.ts";
import { type BoardReader, hasLetter } from "./boards.ts";
import type { Setup } from "./setup.ts";
import { announcedIn, askedFor, mentioned, namedIn, outcomeIn } from "./wording.ts";

/** A reply to a guess. */
export interface Reaction {
  /** The pattern after the guess, unless the reply does not show it. */
  readonly pattern: string | undefined;
  /** `unclear` when the prompt is neither for a guess nor for another round. */
  readonly round: "over" | "on" | "unclear";
  readonly outcome: "won" | "lost" | undefined;
  /** Whether the round is over, and nothing tells a win from a loss. */
  readonly isToss?: boolean;
}

/** What is known when a guess is typed. */
export interface Asking {
  readonly setup: Setup;
  readonly position: Position;
  /** Every guess of the round, this one last. */
  readonly guesses: readonly string[];
  readonly missesLeft: number | undefined;
}

/** Reads the reply to a guess. */
export function readReaction(reply: Reply, asking: Asking, boards: BoardReader): Reaction {
  const { position, guesses, missesLeft } = asking;
  const isLastMiss = missesLeft === 1;
  const { candidates } = position;
  const guess = guesses.at(-1) ?? "";
  const before = lettersOf(position.pattern);
  const cells = boards.read(reply.text, before, guesses)?.cells;
  const shown = cells && spell(cells);
  const isHit = cells?.includes(guess) === true;
  const said = `${reply.text}\n${reply.errors}`;
  const outcome = outcomeIn(said);
  const filled = spell(before.map((cell) => (cell === BLANK ? guess : cell)));
  const canWin = candidates.includes(filled);
  const isNamed = namedIn(said).some((word) => candidates.includes(word));

  // "One more miss and you lose" is no ending, so words alone end only a round that is due to end.
  const isWinDue = isHit ? shown === filled : canWin && !hasLetter(cells ?? []);
  const isLossDue = !isHit && isLastMiss;
  const asked = promptState(reply, asking.setup, cells !== undefined);
  // "Try again?" may ask for a guess, so a round that is not due to end needs more than a prompt.
  const hasEnded =
    reply.state !== "waiting" ||
    isWinDue ||
    isLossDue ||
    outcome !== undefined ||
    namedIn(said).length > 0 ||
    !cells ||
    mentioned(said, candidates) !== undefined;
  const prompt = asked === "over" && !hasEnded ? "unclear" : asked;
  const isOver =
    prompt === "over" ||
    (isWinDue && (outcome === "won" || isNamed)) ||
    (isLossDue && (outcome === "lost" || isNamed)) ||
    (prompt === "unclear" &&
      (shown === filled ||
        (!cells &&
          askedFor(reply.text) === "yes-or-no" &&
          (isWinDue || mentioned(said, candidates) !== undefined)) ||
        (isNamed && outcome !== undefined) ||
        ((isWinDue || isLossDue) && mentioned(said, candidates) !== undefined)));
  if (!isOver) return { pattern: shown, round: prompt, outcome };

  // The winning board is often not printed, and a word named on a loss can look like one.
  const isSpelled = mentioned(said, [filled]) !== undefined;
  const namesAnother = !isSpelled && mentioned(said, candidates) !== undefined;
  const missed = candidates.filter((word) => isLastMiss && !word.includes(guess));
  const namesMissed = !isSpelled && namedIn(said).some((word) => missed.includes(word));
  const cannotLose = (missesLeft ?? 1) > 1 || candidates.every((word) => word.includes(guess));
  // The word that it names outweighs the result that it announces.
  const isWin = {
    untold: !namesAnother && (canWin || (isSpelled && !isLastMiss)),
    won: (canWin || isSpelled) && !namesMissed,
    lost: canWin && isSpelled && cannotLose && announcedIn(said) === "lost",
  }[outcome ?? "untold"];
  // What looks like a hit beside the word of a lost round is one of the families, in debugging.
  const isLastHit = isHit && shown !== filled && mentioned(said, missed) === undefined;
  const isLastBoard = shown === position.pattern || isLastHit;
  const isToss = isWin && isLastMiss && outcome === undefined && !isSpelled;
  return {
    pattern: isWin ? filled : isLastBoard ? shown : undefined,
    round: "over",
    outcome: isWin ? "won" : namesMissed ? "lost" : outcome,
    isToss,
  };
}

function promptState({ state, text }: Reply, setup: Setup, hasBoard: boolean): Reaction["round"] {
  if (state !== "waiting") return "over";
  const prompt = promptOf(text);
  if (prompt === setup.guessPrompt && (prompt !== "" || hasBoard)) return "on";
  const asked = askedFor(text);
  if (asked === "again" || (prompt !== "" && setup.cues.some((cue) => cue.prompt === prompt)))
    return "over";
  // A yes-or-no question in the middle of a round may offer a hint, or a guess at the word.
  if (asked === "yes-or-no")
    return outcomeIn(text) || namedIn(text).length > 0 ? "over" : "unclear";
  // The last words before a bare prompt may be a growing list, as in "Misses: eo".
  const isAlike = hasBoard && prompt.startsWith(`${setup.guessPrompt} `);
  return (asked === "guess" || isAlike) && !outcomeIn(text) ? "on" : "unclear";
}
