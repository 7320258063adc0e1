/** What the host of "You ask" says, in the same words for every front end. */
import { count, series } from "../../core/text/phrases.ts";
import { wordsFor } from "../rules/answers.ts";
import { missedClue } from "../rules/ask/advice.ts";
import { isKindOf } from "../rules/ask/kinds.ts";
import { phraseOf } from "../rules/ask/phrase.ts";
import { type AskStep, sideOf } from "../rules/ask/reply.ts";
import { type AskRound, claimedItem } from "../rules/ask/round.ts";
import { clauseOf } from "../rules/ask/words.ts";
import { type Item, spokenName } from "../rules/deck.ts";
import type { Answer } from "../rules/steps.ts";

/** The player's own question and its answer, in words. */
export interface AnsweredLine {
  readonly question: string;
  readonly answer: string;
  /** The deck's own question and answer, where they add something. */
  readonly note?: string;
}

const RIVALS_NAMED = 3;

/** A typed line as it is shown: with a capital, and with one question mark. */
export function asQuestion(typed: string): string {
  const words = typed
    .split(/\s+/)
    .join(" ")
    .trim()
    .replace(/[ ?!.]{1,9}$/, "");
  return `${words.replace(/^\p{Ll}/u, (first) => first.toUpperCase())}?`;
}

/** A step from the player's side. `said` is the same step in the deck's words. */
export function lineOf(step: AskStep, said: AnsweredLine): AnsweredLine {
  if (!step.asked) return said;
  const { text, yours, meaning } = step.asked;
  if ("item" in step) return { question: said.question, answer: wordsFor(yours) };
  const isPlain = meaning.claim === step.question;
  const line = {
    question: meaning.item && !meaning.fact ? said.question : text,
    answer: wordsFor(yours),
  };
  if (step.question === line.question || step.answer === "unknown") return line;
  if (isPlain && gistOf(text) === gistOf(step.question)) return line;
  if (isPlain) return { ...line, note: `I took that as: ${step.question}` };
  const start = yours === "unknown" ? "I only know this" : "In my deck";
  return { ...line, note: `${start}: ${step.question} ${capitalised(step.answer)}.` };
}

/** What the host says when it has answered the same before. */
export function repeatOf(yours: Answer, earlier: AnsweredLine): string {
  const start = yours === "unknown" ? "I can't say more." : `${capitalised(yours)}.`;
  return `${start} You have had that one. "${earlier.question}" I said ${earlier.answer}.`;
}

/** Why a line gets neither an answer nor offers. */
export function refusalOf(reason: "open" | "unknown", typed: string): string {
  if (reason === "open") return "Ask me something with a yes or no answer.";
  return /^\s*\d+\s*$/.test(typed)
    ? "No question on offer has that number."
    : "I don't know that one. Try another: it took no turn.";
}

/** What the host adds to its answer to a line that names an item, if anything. */
export function remarkOn({ deck, steps, candidates }: AskRound): string | undefined {
  const step = steps.at(-1);
  const named = deck.items.find(({ name }) => name === step?.asked?.meaning.item);
  if (!step?.asked || !named || ("item" in step && step.right)) return undefined;
  if (sideOf(step.asked.yours) === "yes") {
    // A table is wood, but it is no kind of wood.
    const isKind =
      /^an? /.test(spokenName(named)) || candidates.some((it) => isKindOf(it, named.name));
    return isKind ? "But be more exact." : undefined;
  }
  if (step.asked.yours === "unknown") return "That is not my answer, at any rate.";
  const isOver = candidates.every((item) => isKindOf(named, item.name));
  return isOver ? "But you are close. Be less exact." : undefined;
}

function gistOf(question: string): string {
  return phraseOf(clauseOf(question)).terms.join();
}

function capitalised(answer: Answer): string {
  return answer.charAt(0).toUpperCase() + answer.slice(1);
}

/** What the host owns up to when the round is over, and what would have helped most. */
export function afterwordOf(round: AskRound, isWon: boolean): string[] {
  const item = claimedItem(round);
  const rivals = round.plausible.filter((it) => it !== item);
  const confession = round.host === "greedy" ? [confessionOf(rivals, isWon)] : [];
  if (isWon) return confession;
  const clue = missedClue(round);
  if (!clue) {
    const alone = `Your answers had already ruled out everything else that I might pick.`;
    return rivals.length === 0 ? [...confession, alone] : confession;
  }
  const left = clue.left === 1 ? "just this one" : clue.left;
  return [
    ...confession,
    `The question that would have helped most: "${clue.question}" The answer, ${clue.answer}, would have cut ${count(rivals.length + 1, "choice")} to ${left}.`,
  ];
}

function confessionOf(rivals: readonly Item[], isWon: boolean): string {
  const start = "Time to own up: I never picked one. I gave whichever answer left me the most.";
  if (isWon) return `${start} You cornered me.`;
  if (rivals.length === 0) return start;
  const known = rivals.toSorted((a, b) => b.weight - a.weight).slice(0, RIVALS_NAMED);
  return `${start} I could just as well have said ${series(known.map(spokenName), "or")}.`;
}
