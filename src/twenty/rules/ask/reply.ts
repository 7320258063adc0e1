/** What the host says to a meaning: for one item, or for all that fit the earlier answers. */
import * as v from "valibot";
import type { Infer } from "../../../core/schemas.ts";
import { answerFor } from "../answers.ts";
import { type Claim, hasUnknown, not, questionsIn, shareOf } from "../claim.ts";
import type { Deck, Item } from "../deck.ts";
import { presentText } from "../places.ts";
import { type Answer, answerSchema } from "../steps.ts";
import { readClause } from "./compound.ts";
import { queryNamed, shareIn } from "./facts.ts";
import { isKindOf, kindQueries } from "./kinds.ts";
import { type Meaning, meaningSchema } from "./meaning.ts";
import { clauseOf } from "./words.ts";

const flag = v.optional(v.boolean());

/** The player's own line, what it meant, and the answer to that. A hint has none. */
const asked = v.optional(
  v.object({ text: v.string(), meaning: meaningSchema, yours: answerSchema }),
);

/** The schema of a step of "You ask": a fact or a guess. A hint is a fact that the host chose. */
export const askStepSchema = v.union([
  v.object({ question: v.string(), answer: answerSchema, hint: flag, asked }),
  v.object({ item: v.string(), right: v.boolean(), hint: flag, asked }),
]);

/** A step of "You ask". */
export type AskStep = Infer<typeof askStepSchema>;

/** A share that gives each answer. */
const SHARES: Readonly<Record<Answer, number>> = {
  yes: 1,
  probably: 0.6,
  unknown: Number.NaN,
  "probably not": 0.4,
  no: 0,
};

/** The step that a line makes if this is the host's item. */
export function replyFor(deck: Deck, item: Item, text: string, meaning: Meaning): AskStep {
  const named = meaning.item === undefined ? undefined : presentText(deck, meaning.item);
  if (item.name === named)
    return { item: named, right: true, asked: { text, meaning, yours: "yes" } };
  const share = shareIn(deck, meaning.claim, item);
  const asked = { text, meaning, yours: answerFor(share) };
  const fact = bearsOn(deck, item, meaning) ? meaning.fact : undefined;
  if (fact !== undefined)
    return { question: fact, answer: answerFor(shareIn(deck, fact, item)), asked };
  if (named !== undefined && !(share > 0.5)) return { item: named, right: false, asked };
  const kind = named === undefined ? undefined : kindQueries(deck).get(named);
  return { question: kind?.question ?? text, answer: asked.yours, asked };
}

/** A fact is told if the answer rests on it, or in place of an answer if it is about such items. */
function bearsOn(deck: Deck, item: Item, { claim, fact, scope }: Meaning): boolean {
  if (!Number.isNaN(shareIn(deck, claim, item)))
    return Number.isNaN(shareIn(deck, claim, item, fact));
  return scope === undefined || shareIn(deck, scope, item) > 0.5;
}

/** All that a step tells the player, as text that is equal when that is. */
export function toldBy(step: AskStep): string {
  return `${step.asked?.yours} ${"item" in step ? step.right : step.question + step.answer}`;
}

/** Tells whether an item could have given a step. */
export function fitsStep(deck: Deck, step: AskStep): (item: Item) => boolean {
  const { asked } = step;
  if (asked) {
    const isKnown = questionsIn(asked.meaning.claim).every((it) => queryNamed(deck, it));
    const told = toldBy(step);
    return (item) => !isKnown || toldBy(replyFor(deck, item, asked.text, asked.meaning)) === told;
  }
  if ("item" in step) {
    return (item) =>
      step.right ? item.name === step.item : item.name !== step.item && !isKindOf(item, step.item);
  }
  const claim = claimIn(deck, step.question);
  return (item) => !claim || sideOf(answerFor(shareIn(deck, claim, item))) === sideOf(step.answer);
}

/** A stored question need not be the deck's: a round of version 1 may hold "Is it solid?". */
function claimIn(deck: Deck, question: string): Claim {
  if (queryNamed(deck, question)) return question;
  const claim = readClause({ deck, deckName: "" }, clauseOf(question))?.claim ?? null;
  return hasUnknown(claim) ? null : claim;
}

/** Whether a question has been answered, or told beside another answer. */
export function isTold(steps: readonly AskStep[], question: string): boolean {
  return steps.some((step) => "question" in step && step.question === question);
}

/** The step that asked this very thing, or its opposite. Unknown parts are alike only in words. */
export function earlierStep(
  steps: readonly AskStep[],
  text: string,
  { claim, item }: Meaning,
): AskStep | undefined {
  const same = [claim, not(claim)].map((it) => JSON.stringify(it));
  return steps.find((step) => {
    if (item !== undefined) return item === ("item" in step ? step.item : step.asked?.meaning.item);
    if (!step.asked) return "question" in step && same.includes(JSON.stringify(step.question));
    if (hasUnknown(claim)) return clauseOf(step.asked.text) === clauseOf(text);
    return same.includes(JSON.stringify(step.asked.meaning.claim));
  });
}

/** The answer that follows from earlier ones by logic alone. It is `unknown` if none does. */
export function answerFrom(steps: readonly AskStep[], { claim }: Meaning): Answer {
  const same = JSON.stringify(claim);
  const answerTo = (wanted: string) =>
    steps.find(({ asked }) => JSON.stringify(asked?.meaning.claim) === wanted)?.asked?.yours;
  const [repeat, turned] = [answerTo(same), answerTo(JSON.stringify(not(claim)))];
  if (repeat) return repeat;
  if (turned) return answerFor(1 - SHARES[turned]);
  const told = new Map<unknown, Answer>(
    steps.flatMap((step) => [
      ...(step.asked ? [[step.asked.meaning.claim, step.asked.yours] as const] : []),
      ...("question" in step ? [[step.question, step.answer] as const] : []),
    ]),
  );
  return answerFor(shareOf(claim, (premise) => SHARES[told.get(premise) ?? "unknown"]));
}

/** Whether an answer is on the side of yes or of no. */
export function sideOf(answer: Answer): Answer {
  return answer === "probably" ? "yes" : answer === "probably not" ? "no" : answer;
}
