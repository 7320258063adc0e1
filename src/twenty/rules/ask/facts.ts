/** Finds a question by the text in which a round records it, and answers claims from those. */
import { type Claim, shareOf } from "../claim.ts";
import type { Deck, Item } from "../deck.ts";
import { storedColumn } from "../places.ts";
import { comparisonOf } from "./comparisons.ts";
import { countQuery } from "./counts.ts";
import { isKindOf, kindQueries } from "./kinds.ts";
import { letterQuery } from "./letters.ts";
import { lifeQuery } from "./lives.ts";
import { columnQuery, type Query, valueQueries } from "./query.ts";
import { clauseOf } from "./words.ts";

const named = new WeakMap<Deck, Map<string, Query | undefined>>();

/** The question with just this text. The deck's own comes first, so that none has two answers. */
export function queryNamed(deck: Deck, question: string): Query | undefined {
  let queries = named.get(deck);
  if (!queries) {
    const listed = [...kindQueries(deck).values(), ...valueQueries(deck)];
    const free = listed.filter((it) => storedColumn(deck, it.question) === undefined);
    queries = new Map(free.map((it) => [it.question, it]));
    named.set(deck, queries);
  }
  if (!queries.has(question)) queries.set(question, workedOut(deck, question));
  return queries.get(question);
}

/** The share of people who would say yes to a claim about an item, if one question is `hidden`. */
export function shareIn(deck: Deck, claim: Claim, item: Item, hidden?: string): number {
  return shareOf(claim, (premise) => {
    if (typeof premise !== "string")
      return Number(premise.among.some((name) => name === item.name || isKindOf(item, name)));
    return premise === hidden ? Number.NaN : (queryNamed(deck, premise)?.share(item) ?? Number.NaN);
  });
}

function workedOut(deck: Deck, question: string): Query | undefined {
  const column = storedColumn(deck, question);
  if (column !== undefined) return columnQuery(deck, column);
  const clause = clauseOf(question);
  return (
    letterQuery(clause) ??
    countQuery(deck, clause) ??
    comparisonOf(deck, clause) ??
    lifeQuery(question)
  );
}
