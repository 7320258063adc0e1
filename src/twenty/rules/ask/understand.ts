/** What a typed line means. A meaning is sure only when every word of the line is accounted for. */
import { type Deck, keyOf } from "../deck.ts";
import { placesOf, storedColumn } from "../places.ts";
import { birthQuery } from "./births.ts";
import { comparisonOf } from "./comparisons.ts";
import { letterQuery } from "./letters.ts";
import {
  type Context,
  type Meaning,
  type Reading,
  readExactly,
  readPair,
  sure,
} from "./meaning.ts";
import { itemCalled, itemMistyped, itemsNear, namePart } from "./naming.ts";
import { phraseOf } from "./phrase.ts";
import { columnQuery, kindQueries, type Query } from "./query.ts";
import { mend } from "./slips.ts";
import { holdersOf, indexOf, nearTo } from "./wordings.ts";
import { clauseOf, isOpenQuestion, isQuestion } from "./words.ts";

const OFFERS = 3;
const KEY_WORD_MATCHES = 8;
const LONGEST_QUESTION = 300;

/** Reads a line. */
export function understand(context: Context, typed: string): Reading {
  const { deck } = context;
  const column = placesOf(deck).columns.get(keyOf(typed));
  const clause = typed.length > LONGEST_QUESTION ? "" : clauseOf(typed);
  const named = itemCalled(deck, namePart(clause));
  if (column !== undefined)
    return sure({
      query: columnQuery(deck, column),
      item: /^is it an? /.test(clause) ? named : undefined,
    });
  // A name may look like chat or a question, as "Doctor Who" and "Hey Arnold" do.
  const verbatim = itemCalled(deck, typed.replace(/^\s*is it /i, ""));
  if (verbatim && verbatim !== named) return sure({ item: verbatim });
  if (isOpenQuestion(clause) && !named) return { type: "open" };

  const mended = clauseOf(mend(clause, indexOf(deck).vocabulary));
  const mistyped = () => {
    const item =
      mended === clause && phraseOf(clause).isNaming && itemMistyped(deck, namePart(clause));
    return item ? sure({ item }) : undefined;
  };
  const reading =
    readExactly(context, clause) ??
    readExactly(context, mended) ??
    mistyped() ??
    readPair(context, mended);
  const isKeyWord = /^\s*[\p{L}\p{M}-]+\s*$/u.test(typed);
  const holders = isKeyWord ? holdersOf(indexOf(deck), mended).map((query) => ({ query })) : [];
  if (reading?.type === "given") return reading;
  if (reading?.type === "sure") {
    const meanings = distinct([reading.meaning, ...(reading.meaning.query ? holders : [])]);
    return meanings.length === 1 ? reading : unsure(meanings, KEY_WORD_MATCHES);
  }
  const found = [...(reading?.type === "unsure" ? reading.meanings : []), ...holders];
  const meanings = distinct(found.length > 0 ? found : nearMeanings(context, mended));
  return unsure(meanings, isKeyWord ? KEY_WORD_MATCHES : OFFERS);
}

/** The question with just this text, as a round's steps record it. */
export function queryNamed(deck: Deck, question: string): Query | undefined {
  const column = storedColumn(deck, question);
  if (column !== undefined) return columnQuery(deck, column);
  const clause = clauseOf(question);
  const isIt = (query: Query) => query.question === question;
  return (
    indexOf(deck).wordings.find(({ query }) => isIt(query))?.query ??
    [...kindQueries(deck).values()].find(isIt) ??
    letterQuery(clause) ??
    comparisonOf(deck, clause) ??
    birthQuery(deck, clause)
  );
}

/** Each side of an "or", if both make sense alone. Otherwise, whatever the search finds. */
function nearMeanings(context: Context, clause: string): Meaning[] {
  const { deck } = context;
  const sides = clause.split(/ (?:or|and) /);
  const opening = /^\w+ it (have |made of |live in )?/.exec(clause)?.[0] ?? "";
  const halves = sides.slice(0, sides.length > 1 ? OFFERS : 0).flatMap((side) => {
    const reading = readExactly(context, clauseOf(isQuestion(side) ? side : opening + side));
    return reading?.type === "sure" ? [reading.meaning] : [];
  });
  if (halves.length > 1) return halves;
  const phrase = phraseOf(clause);
  const questions = nearTo(indexOf(deck), phrase).map((query) => ({ query }));
  const mayName = phrase.isNaming && ["kind", "plain"].includes(phrase.relation);
  const items = mayName ? itemsNear(deck, namePart(clause)).map((item) => ({ item })) : [];
  return [...halves, ...questions.slice(0, 2), ...items, ...questions.slice(2)];
}

function distinct(meanings: readonly Meaning[]): Meaning[] {
  const keys = meanings.map(({ query, item }) => query?.question ?? item);
  return meanings.filter((_, place) => keys.indexOf(keys[place]) === place);
}

function unsure(meanings: readonly Meaning[], most: number): Reading {
  return meanings.length > 0
    ? { type: "unsure", meanings: meanings.slice(0, most) }
    : { type: "unknown" };
}
