/** Help for the player: questions worth asking, hints, and what would have helped most. */
import { best } from "../../../core/lists.ts";
import { answerFor } from "../answers.ts";
import type { Item } from "../deck.ts";
import type { Answer } from "../steps.ts";
import { letterQuery } from "./letters.ts";
import { type Meaning, sameAs } from "./meaning.ts";
import { columnQuery, type Query } from "./query.ts";
import { type AskStep, isTold } from "./reply.ts";
import { type AskRound, claimedItem } from "./round.ts";
import { wordsOf } from "./words.ts";

/** A question with its answer, and how many plausible items that leaves. */
export interface Clue {
  readonly question: string;
  readonly answer: Answer;
  readonly left: number;
}

const IDEAS = 3;
/** Enough items to judge a question by, however large the deck. */
const SAMPLE = 3000;

/**
 * A few questions that split the plausible items well, each in another way. They follow from
 * the answers alone, not from the host's item.
 */
export function ideasFor(round: AskRound): Meaning[] {
  const likeliest = round.plausible.toSorted((a, b) => b.weight - a.weight).slice(0, SAMPLE);
  const ideas: Meaning[] = [];
  const open = unasked(round);
  let groups = [likeliest];
  while (ideas.length < IDEAS && open.length > 0) {
    const merit = (query: Query) => groups.reduce((sum, group) => sum + evenness(group, query), 0);
    const query = best(open, (it) => [merit(it), evenness(likeliest, it)]);
    if (evenness(likeliest, query) === 0) break;
    ideas.push(sameAs(query.question));
    open.splice(open.indexOf(query), 1);
    groups = groups.flatMap((group) =>
      [true, false].map((side) => group.filter((item) => query.share(item) > 0.5 === side)),
    );
  }
  return ideas.length > 0 ? ideas : telling(round, likeliest);
}

/** Something true of the item that the player has not asked: a fact, then its first letter. */
export function hintFor(round: AskRound): AskStep | undefined {
  const item = claimedItem(round);
  const initial = letterQuery(`starts with ${[...wordsOf(item.name)][0]}`);
  const letter = initial && !isTold(round.steps, initial.question) ? initial : undefined;
  const facts = unasked(round).filter((query) => query.share(item) > 0.8 && !names(query, item));
  const fact = sharpest(round, item, facts)?.question;
  const isSecond = round.steps.filter((step) => step.hint).length === 1;
  const question = isSecond ? (letter?.question ?? fact) : (fact ?? letter?.question);
  return question === undefined ? undefined : { question, answer: "yes", hint: true };
}

/** The unasked question that would have ruled out the most rivals, if any would. */
export function missedClue(round: AskRound): Clue | undefined {
  const item = claimedItem(round);
  const clear = unasked(round).filter(
    (it) => Math.abs(it.share(item) - 0.5) > 0.2 && !names(it, item),
  );
  const clue = sharpest(round, item, clear);
  return clue && clue.left < round.plausible.length ? clue : undefined;
}

/** Of questions that leave as few, the one that is true of the fewest items says the most. */
function sharpest(round: AskRound, item: Item, queries: readonly Query[]): Clue | undefined {
  const alike = (items: readonly Item[], { share }: Query) =>
    items.filter((it) => share(it) > 0.5 === share(item) > 0.5).length;
  if (queries.length === 0) return undefined;
  const [rivals, all] = [round.plausible.slice(0, SAMPLE), round.deck.items.slice(0, SAMPLE)];
  const query = best(queries, (it) => [-alike(rivals, it), -alike(all, it)]);
  const answer = answerFor(query.share(item));
  return { question: query.question, answer, left: alike(round.plausible, query) };
}

/** With nothing left to split, the rare facts of what remains lead the player to it. */
function telling(round: AskRound, likeliest: readonly Item[]): Meaning[] {
  const queries = unasked(round).filter(({ share }) =>
    likeliest.every((item) => share(item) > 0.8),
  );
  const yeses = ({ share }: Query) =>
    round.deck.items.slice(0, SAMPLE).filter((it) => share(it) > 0.5).length;
  const rarest = queries
    .map((query) => ({ query, yeses: yeses(query) }))
    .sort((a, b) => a.yeses - b.yeses);
  return rarest.slice(0, IDEAS).map(({ query }) => sameAs(query.question));
}

/** The deck's questions that are still to be asked. */
export function unasked(round: AskRound): Query[] {
  return round.deck.questions
    .map((_, column) => columnQuery(round.deck, column))
    .filter(({ question }) => !isTold(round.steps, question));
}

/** The weight on the lighter side of a question. Items with no clear answer count for neither. */
function evenness(items: readonly Item[], { share }: Query): number {
  let [yes, no] = [0, 0];
  for (const item of items) {
    if (share(item) > 0.7) yes += item.weight;
    if (share(item) < 0.3) no += item.weight;
  }
  return Math.min(yes, no);
}

function names({ question }: Query, { name }: Item): boolean {
  return ` ${wordsOf(question)} `.includes(` ${wordsOf(name)} `);
}
