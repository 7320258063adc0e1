/** Reads a clause that asks one thing, and only if every word of it is accounted for. */
import { all, any, not } from "../claim.ts";
import type { Deck, Item } from "../deck.ts";
import { type Comparison, comparisonOf } from "./comparisons.ts";
import { countQuery } from "./counts.ts";
import { givenIn } from "./givens.ts";
import { kindQueries } from "./kinds.ts";
import { letterQuery } from "./letters.ts";
import { readLife } from "./lives.ts";
import { matchesOf, meaningOf } from "./match.ts";
import { between, joined, type Meaning, narrowerThan, oppositeOf, sameAs } from "./meaning.ts";
import { guessOf, itemCalled, kindCalled, namePart } from "./naming.ts";
import { type Phrase, phraseOf } from "./phrase.ts";
import { clauseOf } from "./words.ts";

/** What a line is read against. */
export interface Context {
  readonly deck: Deck;
  readonly deckName: string;
  /** This year, by which an age becomes a year of birth. */
  readonly year?: number;
}

/** "A cartoon animal" is a cartoon, and an animal too. */
const NOUNS = ["animal", "person", "character"];

/** The meaning of a clause, if it has just one. */
export function readSimple(context: Context, clause: string): Meaning | undefined {
  const letters = letterQuery(clause);
  if (letters) return sameAs(letters.question);
  const phrase = phraseOf(clause);
  const item = phrase.isNaming ? itemCalled(context.deck, namePart(clause)) : undefined;
  if (item) return readName(context, item, clause, phrase);
  return (
    readWorded(context, phrase) ??
    readComparison(context, clause) ??
    readCount(context, clause) ??
    readBirth(context, clause) ??
    readKind(context, phrase)
  );
}

/** By the wordings that have just these terms. */
function readWorded(context: Context, phrase: Phrase): Meaning | undefined {
  const matches = matchesOf(context.deck, phrase);
  const given = givenIn(context.deckName, phrase);
  const meaning = given === undefined ? meaningOf(matches, phrase) : { claim: given };
  if (!meaning) return undefined;
  const noun = NOUNS.find((it) => phrase.shades.includes(it) && !phrase.terms.includes(it));
  const isCovered =
    !noun || given !== undefined || matches.some(({ shades }) => shades.includes(noun));
  if (!isCovered && !phrase.isNegated)
    return joined(all, [meaning, ask(context, `is it a ${noun}`)]);
  const kind = phrase.isNegated || given ? undefined : kindCalled(context.deck, phrase);
  return kind ? withMembers(meaning, kind) : meaning;
}

/** What the tree holds is true, so it can settle what a wording leaves open. */
function withMembers(meaning: Meaning, kind: string): Meaning {
  const { claim } = meaning;
  return typeof claim === "string" ? meaning : { ...meaning, claim: any({ among: [kind] }, claim) };
}

function ask(context: Context, clause: string): Meaning | undefined {
  return readWorded(context, phraseOf(clause));
}

/** A name can also be a question's word: "is it wood" asks what it is made of, and wins for wood. */
function readName(context: Context, item: Item, clause: string, phrase: Phrase): Meaning {
  const { deck } = context;
  const guess = guessOf(deck, item);
  const isCounted = /^an? /.test(item.spoken ?? "a ");
  // "Is it music" is a guess, though "is it for music" is a question.
  const bearings = phrase.bearing === "kind" ? ["kind"] : ["plain", "kind", "made"];
  const matches = matchesOf(deck, phrase).filter(({ bearing }) => bearings.includes(bearing));
  const worded = meaningOf(
    matches.filter(({ source }) => source !== "part"),
    phrase,
  );
  if (!worded || /^(my|the) /.test(namePart(clause))) return guess;
  // "Is it Prince" does not ask whether it is a prince.
  if (matches[0]?.bearing === "kind" && /^\p{Lu}/u.test(item.spoken ?? "")) return guess;
  // "Is it orange" does not guess an orange.
  if (isCounted && matches[0]?.bearing === "plain") return worded;
  return { ...withMembers(worded, item.name), item: item.name };
}

function readKind({ deck }: Context, phrase: Phrase): Meaning | undefined {
  const kind = kindQueries(deck).get(kindCalled(deck, phrase) ?? "");
  if (!kind) return undefined;
  const meaning = sameAs(kind.question);
  if (phrase.widening.length === 0) return phrase.isNegated ? oppositeOf(meaning) : meaning;
  return phrase.isNegated ? undefined : { ...meaning, claim: any(kind.question, null) };
}

/** The deck's own question comes first, so that one comparison never has two answers. */
function readComparison(context: Context, clause: string): Meaning | undefined {
  const comparison = comparisonOf(context.deck, clause);
  if (comparison?.leastHeight) return readHeight(context, comparison);
  const [, less, other] =
    /^is it (smaller|lighter) than (.+)$/.exec(
      comparison ? clauseOf(comparison.question) : clause,
    ) ?? [];
  const more =
    less && ask(context, `is it ${less === "smaller" ? "bigger" : "heavier"} than ${other}`);
  // What is not bigger than a cat may be a cat, so it need not be smaller.
  const meaning = more
    ? { claim: all(not(more.claim), comparison?.question ?? null), fact: more.fact }
    : comparison && (ask(context, clauseOf(comparison.question)) ?? sameAs(comparison.question));
  return meaning && comparison?.relation === "narrower" ? narrowerThan(meaning) : meaning;
}

/** The deck has no heights. Only what stands upright and is bigger is sure to be taller. */
function readHeight(context: Context, { question, leastHeight }: Comparison): Meaning {
  const [, side, other] = /^Is it (\w+) than (.+)\?$/.exec(question) ?? [];
  const claimOf = (text: string) => readSimple(context, clauseOf(text))?.claim ?? null;
  const taller = all(
    claimOf("is it taller than it is wide"),
    claimOf(`is it bigger than ${other}`),
  );
  if (side === "smaller")
    return { claim: between([claimOf(`is it smaller than ${leastHeight}`)], [not(taller)]) };
  return { claim: between([taller], [claimOf(`is it bigger than ${leastHeight}`)]) };
}

/** An item with no number has none, if it has no such parts at all. */
function readCount(context: Context, clause: string): Meaning | undefined {
  const count = countQuery(context.deck, clause);
  if (!count) return undefined;
  const has = ask(context, `does it have ${count.parts}`)?.claim ?? null;
  const claim = count.allowsNone ? any(not(has), count.question) : all(has, count.question);
  return { claim, fact: count.question };
}

function readBirth(context: Context, clause: string): Meaning | undefined {
  if (context.deck.items.every(({ born }) => born === undefined)) return undefined;
  const alive = ask(context, "is it alive")?.fact ?? null;
  return readLife(clause, alive, context.year);
}
