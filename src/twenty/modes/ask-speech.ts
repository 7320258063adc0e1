/** What the host of "You ask" says besides yes and no, in the same words for every front end. */
import { count, series } from "../../core/text/phrases.ts";
import { ANSWERS } from "../rules/answers.ts";
import { missedClue } from "../rules/ask/advice.ts";
import type { Meaning, Reading } from "../rules/ask/meaning.ts";
import { isKindOf } from "../rules/ask/query.ts";
import { type AskRound, claimedItem } from "../rules/ask/round.ts";
import { type Item, spokenName } from "../rules/deck.ts";

const RIVALS_NAMED = 3;

/** Why a line gets neither an answer that takes a turn, nor offers. */
export function refusalOf(reading: Reading, typed: string): string {
  if (reading.type === "open") return "Ask me something with a yes or no answer.";
  if (reading.type !== "given")
    return /^\s*\d+\s*$/.test(typed)
      ? "No question on offer has that number."
      : "I don't know that one. Try another: it took no turn.";
  return reading.answer === "yes"
    ? "Yes, like everything in this deck. That took no turn."
    : "No, and nor is anything in this deck. That took no turn.";
}

/** What the host adds to the answer that it has just given, if anything. */
export function remarkOn({ steps, candidates }: AskRound, meaning: Meaning): string | undefined {
  const [step, named] = [steps.at(-1), meaning.item];
  if (meaning.isTurned && step && "answer" in step && step.answer !== "unknown") {
    // What is not bigger than a cat may be a cat, so it need not be smaller.
    if (/(bigger|smaller|heavier) than/.test(step.question)) return "I turned your question round.";
    const yours = ANSWERS.at(-1 - ANSWERS.indexOf(step.answer));
    return `I turned your question round. To yours, that means ${yours}.`;
  }
  if (!step || !named) return undefined;
  if ("question" in step) {
    const isUnder = candidates.some((item) => isKindOf(item, named.name));
    return step.answer === "yes" && isUnder ? "But be more exact." : undefined;
  }
  const isOver = candidates.every((item) => isKindOf(named, item.name));
  return isOver ? "But you are close. Be less exact." : undefined;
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
