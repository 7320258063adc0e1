/** What a typed line means. A meaning is sure only when every word of the line is accounted for. */
import { type Deck, type Item, keyOf, saysYes } from "../deck.ts";
import { placesOf } from "../smart/places.ts";
import { birthQuery, comparisonOf } from "./comparisons.ts";
import { givenIn } from "./givens.ts";
import { letterQuery } from "./letters.ts";
import { itemCalled, itemMistyped, itemsNear, kindCalled, namePart } from "./naming.ts";
import { type Phrase, phraseOf } from "./phrase.ts";
import { columnQuery, kindQueries, type Query } from "./query.ts";
import { mend } from "./slips.ts";
import { holdersOf, indexOf, nearTo, sameAs, type Wording } from "./wordings.ts";
import { clauseOf, isOpenQuestion, isQuestion } from "./words.ts";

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

const OFFERS = 3;
const KEY_WORD_MATCHES = 8;
const LONGEST_QUESTION = 300;
/** A premise holds once this share of the plausible items meet it. */
const SETTLED = 0.8;

/** Reads a line. */
export function understand(context: Context, typed: string): Reading {
  const { deck } = context;
  const column = placesOf(deck).columns.get(keyOf(typed));
  if (typed.length > LONGEST_QUESTION && column === undefined) return { type: "unknown" };
  const clause = clauseOf(typed);
  if (column !== undefined) {
    const item = /^is it an? /.test(clause) ? itemCalled(deck, namePart(clause)) : undefined;
    return sure({ query: columnQuery(deck, column), item });
  }
  // A name may look like chat or a question, as "Doctor Who" and "Hey Arnold" do.
  const named = itemCalled(deck, typed.replace(/^\s*is it /i, ""));
  if (named && named !== itemCalled(deck, namePart(clause))) return sure({ item: named });
  if (isOpenQuestion(clause) && !named) return { type: "open" };

  const mended = clauseOf(mend(clause, indexOf(deck).vocabulary));
  const mistyped = () => {
    const item = phraseOf(clause).isNaming && itemMistyped(deck, namePart(clause));
    return item && mended === clause ? sure({ item }) : undefined;
  };
  const reading = readExactly(context, clause) ?? readExactly(context, mended) ?? mistyped();
  const isKeyWord = /^\s*[\p{L}\p{M}-]+\s*$/u.test(typed);
  if (reading && !isKeyWord) return reading;
  if (reading?.type === "sure" && !reading.meaning.query) return reading;
  const found =
    reading?.type === "sure"
      ? [reading.meaning]
      : reading?.type === "unsure"
        ? reading.meanings
        : [];
  const near = isKeyWord
    ? holdersOf(indexOf(deck), mended).map((it) => ({ query: columnQuery(deck, it) }))
    : [];
  const others = found.length + near.length > 0 ? near : nearMeanings(context, mended);
  const meanings = distinct([...found, ...others]);
  if (reading && (reading.type === "given" || meanings.length === 1)) return reading;
  if (meanings.length === 0) return { type: "unknown" };
  return { type: "unsure", meanings: meanings.slice(0, isKeyWord ? KEY_WORD_MATCHES : OFFERS) };
}

/** The question with just this text, as a round's steps record it. */
export function queryNamed(deck: Deck, question: string): Query | undefined {
  const column = placesOf(deck).columns.get(keyOf(question));
  if (column !== undefined) return columnQuery(deck, column);
  const kind = [...kindQueries(deck).values()].find((query) => query.question === question);
  const clause = clauseOf(question);
  return kind ?? letterQuery(clause) ?? comparisonOf(deck, clause) ?? birthQuery(deck, clause);
}

function readExactly(context: Context, clause: string): Reading | undefined {
  const { deck } = context;
  const worked = letterQuery(clause) ?? birthQuery(deck, clause, context.year);
  if (worked) return sure({ query: queryNamed(deck, worked.question) ?? worked });
  const phrase = phraseOf(clause);
  const item = phrase.isNaming ? itemCalled(deck, namePart(clause)) : undefined;
  const same = sameAs(indexOf(deck), phrase);
  const meaningOf = ({ column, isNegated }: Wording): Meaning => ({
    query: columnQuery(deck, column),
    isTurned: isNegated !== phrase.isNegated,
  });
  if (item) {
    // "Is it music" is a guess, though "is it for music" is a question.
    const asked = same.find(({ relation, source }) =>
      phrase.relation === "kind"
        ? relation === "kind" && source !== "part"
        : ["plain", "kind", "made"].includes(relation),
    );
    if (!asked) return sure({ item });
    const { query, isTurned } = meaningOf(asked);
    const isAdjective = asked.relation === "plain" && /^an? /.test(item.spoken ?? "a ");
    if (isAdjective && !isQuestion(clause)) return unsure([{ item }, meaningOf(asked)]);
    return sure({ query: query as Query, isTurned, item: isAdjective ? undefined : item });
  }
  const answer = givenIn(context.deckName, phrase);
  if (answer) return { type: "given", answer };
  const [only] = same;
  if (only) {
    // "Is it black or white" asks two things, though "Is it black and white?" has the same terms.
    const isEither = / or /.test(clause) && / and /.test(deck.questions[only.column] ?? "");
    const isSure = same.length === 1 && !isEither && meetsPremise(context, only);
    return isSure ? sure(meaningOf(only)) : isEither ? undefined : unsure(same.map(meaningOf));
  }
  const comparison = comparisonOf(deck, clause);
  if (comparison) {
    const [own] = sameAs(indexOf(deck), phraseOf(clauseOf(comparison.question)));
    const isTurned = own && own.isNegated !== /^Is it (smaller|lighter)/.test(comparison.question);
    const meaning = own
      ? { query: columnQuery(deck, own.column), isTurned }
      : { query: comparison };
    return comparison.isExact ? sure(meaning) : unsure([meaning]);
  }
  const kind = phrase.terms.length > 0 ? kindCalled(deck, phrase) : undefined;
  return kind && sure({ query: kind, isTurned: phrase.isNegated });
}

/** "Does he wear a hat" means "Are they a made-up character who...?" only of a made-up character. */
function meetsPremise({ deck, plausible }: Context, { column, source }: Wording): boolean {
  const premise: Phrase | undefined = indexOf(deck).premises.get(column);
  const [test] = premise && source !== "own" ? sameAs(indexOf(deck), premise) : [];
  if (!test) return true;
  const meeting = plausible.filter((item) => saysYes(item, test.column) !== test.isNegated);
  return meeting.length >= SETTLED * plausible.length;
}

function nearMeanings(context: Context, clause: string): Meaning[] {
  const { deck } = context;
  const phrase = phraseOf(clause);
  const sides = clause.split(/ (?:or|and) /);
  const opening = /^\w+ it (have )?/.exec(clause)?.[0] ?? "";
  const halves = sides.slice(0, sides.length > 1 ? OFFERS : 0).flatMap((side) => {
    const reading = readExactly(context, isQuestion(side) ? side : opening + side);
    return reading?.type === "sure" ? [reading.meaning] : [];
  });
  const questions = nearTo(indexOf(deck), phrase).map((column) => ({
    query: columnQuery(deck, column),
  }));
  const mayName = phrase.isNaming && ["kind", "plain"].includes(phrase.relation);
  const items = mayName ? itemsNear(deck, namePart(clause)).map((item) => ({ item })) : [];
  return [...halves, ...questions.slice(0, 2), ...items, ...questions.slice(2)];
}

function distinct(meanings: readonly Meaning[]): Meaning[] {
  const keys = meanings.map(({ query, item }) => query?.question ?? item);
  return meanings.filter((_, place) => keys.indexOf(keys[place]) === place);
}

function sure(meaning: Meaning): Reading {
  return { type: "sure", meaning };
}

function unsure(meanings: readonly Meaning[]): Reading {
  return { type: "unsure", meanings: meanings.slice(0, OFFERS) };
}
