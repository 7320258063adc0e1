/** The meanings of a clause that account for every word in it. */
import type { Deck, Item } from "../deck.ts";
import { birthQuery } from "./births.ts";
import { comparisonOf } from "./comparisons.ts";
import { givenIn } from "./givens.ts";
import { letterQuery } from "./letters.ts";
import { itemCalled, kindCalled, namePart } from "./naming.ts";
import { type Phrase, phraseOf } from "./phrase.ts";
import { kindQueries, type Query } from "./query.ts";
import { indexOf, sameAs, type Wording } from "./wordings.ts";
import { clauseOf, isQuestion } from "./words.ts";

/** A question, a guess, or both: "is it a bird?" is a question that wins if the item is "bird". */
export type Meaning =
  | { readonly query: Query; readonly item?: Item; readonly isTurned?: boolean }
  | { readonly query?: undefined; readonly item: Item; readonly isTurned?: undefined };

/** What the host makes of a line. Only `sure` takes a turn. */
export type Reading =
  | { readonly type: "sure"; readonly meaning: Meaning }
  | { readonly type: "unsure"; readonly meanings: readonly Meaning[] }
  | { readonly type: "given"; readonly answer: "yes" | "no" }
  | { readonly type: "open" }
  | { readonly type: "unknown" };

/** What a line is read against. */
export interface Context {
  readonly deck: Deck;
  readonly deckName: string;
  /** The items that fit the answers so far. */
  readonly plausible: readonly Item[];
  /** This year, by which an age becomes a year of birth. */
  readonly year?: number;
}

/** Something is taken as known once it holds for this share of the plausible items. */
const SETTLED = 0.8;

/** Reads a clause that asks one thing. */
export function readExactly(context: Context, clause: string): Reading | undefined {
  const { deck } = context;
  const worked = letterQuery(clause) ?? birthQuery(deck, clause, context.year);
  if (worked) return sure({ query: worked });
  const phrase = phraseOf(clause);
  const same = sameAs(indexOf(deck).wordings, phrase);
  const item = phrase.isNaming ? itemCalled(deck, namePart(clause)) : undefined;
  // A lion is not a cat, but it is a kind of cat.
  const isLoose = item && /\b(kind|type|sort) of /.test(clause);
  const [family] = isLoose
    ? sameAs(indexOf(deck).wordings, phraseOf(`in the ${item.name} family`))
    : [];
  if (family) return sure({ query: family.query, item });
  if (item) return readName(item, clause, phrase, same);
  const answer = givenIn(context.deckName, phrase);
  if (answer) return { type: "given", answer };
  if (same.length > 0) {
    const [only, rival] = same.filter((wording) => meetsPremise(context, wording));
    if (only && !rival) return sure(meaningOf(only, phrase));
    return { type: "unsure", meanings: same.map((wording) => meaningOf(wording, phrase)) };
  }
  const kind = phrase.terms.length > 0 ? kindCalled(deck, phrase) : undefined;
  return kind ? sure({ query: kind, isTurned: phrase.isNegated }) : readComparison(deck, clause);
}

/**
 * Reads a clause that asks two things, such as "is it a red fruit". Once the answers have settled
 * that it is a fruit, only the colour is being asked.
 */
export function readPair(context: Context, clause: string): Reading | undefined {
  for (const pair of splitsOf(clause)) {
    const [first, second] = pair.map((half) => readExactly(context, half));
    if (first?.type !== "sure" || second?.type !== "sure") continue;
    const meanings = [first.meaning, second.meaning];
    const queryOf = ({ query, item }: Meaning) => query ?? kindQueries(context.deck).get(item.name);
    // "A tennis racket" is neither of its halves.
    if (!meanings.every(queryOf)) continue;
    const [open, other] = meanings.filter(
      (it) => !isSettled(context, queryOf(it) as Query, it.isTurned),
    );
    return open?.query && !other
      ? sure({ ...open, item: undefined })
      : { type: "unsure", meanings };
  }
  return undefined;
}

/** A reading that takes a turn. */
export function sure(meaning: Meaning): Reading {
  return { type: "sure", meaning };
}

function splitsOf(clause: string): string[][] {
  const [, verb, subject, rest] = /^(\w+) (?:the|this) (\w+) (.+)$/.exec(clause) ?? [];
  if (rest) return [[`is it a ${subject}`, clauseOf(`${verb} it ${rest}`)]];
  const [, noun, link, tail] =
    /^is it (an? .+?) (that|which|who|with|from|in|for|used|made|you) (.+)$/.exec(clause) ?? [];
  if (tail) return [[`is it ${noun}`, clauseOf(`is it something ${link} ${tail}`)]];
  const [, head, phrase] = /^(\w+ \w+ .+?) ((?:for|in|on|at) .+)$/.exec(clause) ?? [];
  if (head) return [[head, `is it ${phrase}`]];
  const words = /^is it an? (.+)$/.exec(clause)?.[1]?.split(" ") ?? [];
  return words
    .slice(1)
    .map((_, gap) => [
      `is it ${words.slice(0, gap + 1).join(" ")}`,
      `is it a ${words.slice(gap + 1).join(" ")}`,
    ]);
}

/** A name can also be a question's word: "is it wood" asks what it is made of, and wins for wood. */
function readName(item: Item, clause: string, phrase: Phrase, same: readonly Wording[]): Reading {
  // "Is it music" is a guess, though "is it for music" is a question.
  const asked = same.find(({ relation, source }) =>
    phrase.relation === "kind"
      ? relation === "kind" && source !== "part"
      : ["plain", "kind", "made"].includes(relation),
  );
  if (!asked || /^(my|the) /.test(namePart(clause))) return sure({ item });
  const meaning = meaningOf(asked, phrase);
  const isAdjective = asked.relation === "plain" && /^an? /.test(item.spoken ?? "a ");
  if (!isAdjective) return sure({ ...meaning, item });
  return isQuestion(clause) ? sure(meaning) : { type: "unsure", meanings: [{ item }, meaning] };
}

/** The deck's own question comes first, so that one comparison never has two answers. */
function readComparison(deck: Deck, clause: string): Reading | undefined {
  const comparison = comparisonOf(deck, clause);
  if (!comparison) return undefined;
  const phrase = phraseOf(clauseOf(comparison.question));
  const [own] = sameAs(indexOf(deck).wordings, phrase);
  const meaning = own ? meaningOf(own, phrase) : { query: comparison };
  return comparison.isExact ? sure(meaning) : { type: "unsure", meanings: [meaning] };
}

function meaningOf({ query, isNegated }: Wording, phrase: Phrase): Meaning & { query: Query } {
  return { query, isTurned: isNegated !== phrase.isNegated };
}

/** "Does he wear a hat" means "Are they a made-up character who...?" only of a made-up character. */
function meetsPremise(context: Context, { premise }: Wording): boolean {
  const [test] = premise ? sameAs(indexOf(context.deck).wordings, premise) : [];
  return !test || isSettled(context, test.query, test.isNegated);
}

function isSettled({ plausible }: Context, { share }: Query, isTurned = false): boolean {
  const holding = plausible.filter((item) => share(item) > 0.5 !== isTurned);
  return holding.length >= SETTLED * plausible.length;
}
