/** Finds the deck's question that a phrase means, or else the few that come near. */
import MiniSearch from "minisearch";
import { at } from "../../../core/lists.ts";
import type { Deck, Item } from "../deck.ts";
import { COMBINED, type Combined } from "./combined.ts";
import { commonWords, type Phrase, phraseOf, type Relation } from "./phrase.ts";
import { columnQuery, type Query } from "./query.ts";
import { type Vocabulary, vocabularyOf } from "./slips.ts";
import { clauseOf, wordsOf } from "./words.ts";

/** One way to ask a question. */
export interface Wording extends Phrase {
  readonly query: Query;
  /** `own` is the question's text, `part` one side of its "or", and `loose` is only ever offered. */
  readonly source: "own" | "written" | "part" | "loose";
  /** What must be known to hold before these words mean that question. */
  readonly premise?: Phrase;
}

/** Everything that is worked out once about a deck's questions. */
export interface QuestionIndex {
  readonly wordings: readonly Wording[];
  readonly vocabulary: Vocabulary;
  readonly search: MiniSearch;
}

/** For the relation that was typed, the others that a wording may have and still mean the same. */
const ALIKE: Readonly<Record<Relation, readonly Relation[]>> = {
  plain: ["kind", "has", "in", "made", "about"],
  kind: ["plain"],
  has: ["plain", "made"],
  made: ["plain", "has"],
  in: ["about"],
  about: ["plain", "in", "has"],
};

const indexes = new WeakMap<Deck, QuestionIndex>();

/** Indexes a deck's questions, once for as long as it lives. */
export function indexOf(deck: Deck): QuestionIndex {
  const kept = indexes.get(deck);
  if (kept) return kept;
  const own = deck.questions.flatMap((question, column) =>
    wordingsOf(columnQuery(deck, column), deck.wordings?.[column] ?? [], partsOf(question)),
  );
  const wordings = [...own, ...COMBINED.flatMap((combined) => combine(own, combined))];
  const texts = [deck.questions, deck.wordings ?? [], COMBINED.map((it) => it.wordings)].flat(2);
  const vocabulary = vocabularyOf([...commonWords(), ...wordsOf(texts.join(" ")).split(" ")]);
  const search = new MiniSearch({ fields: ["terms"], tokenize: (text) => text.split(" ") });
  search.addAll(wordings.map(({ terms }, id) => ({ id, terms: terms.map(bare).join(" ") })));
  indexes.set(deck, { wordings, vocabulary, search });
  return { wordings, vocabulary, search };
}

/**
 * The best wording of each question that means just what the phrase does, with no term left over
 * on either side. More than one is a tie, which only the player can settle.
 */
export function sameAs(wordings: readonly Wording[], phrase: Phrase): Wording[] {
  const within = wordings.filter(
    (wording) =>
      wording.terms.every((term) => phrase.terms.includes(term)) && isAlike(phrase, wording),
  );
  const firm = within.filter(({ source, shades }) =>
    source === "written"
      ? shades.every((shade) => phrase.shades.includes(shade))
      : source !== "loose",
  );
  const whole = firm.filter(({ terms }) => terms.length === phrase.terms.length);
  // "Does it have horns or antlers" is two wordings of one question.
  const pieced = firm.filter(({ query, isNegated }) => {
    const fellows = firm.filter((it) => it.query === query && it.isNegated === isNegated);
    return phrase.terms.every((term) => fellows.some(({ terms }) => terms.includes(term)));
  });
  const merit = ({ relation, source, isNegated, shades }: Wording) =>
    8 * Number(relation === phrase.relation) +
    4 * Number(source !== "part") +
    2 * Number(isNegated === phrase.isNegated) +
    Number(shades.join() === phrase.shades.join());
  const found = whole.length > 0 ? whole : pieced;
  const top = Math.max(...found.map(merit));
  return onePerQuestion(found.filter((wording) => merit(wording) === top));
}

/** The questions that share enough with a phrase to be worth offering, nearest first. */
export function nearTo({ wordings, search, vocabulary }: QuestionIndex, phrase: Phrase): Query[] {
  const wanted = phrase.terms.map(bare);
  const results = search.search(wanted.join(" "), {
    fuzzy: (term) => (term.length > 4 && !vocabulary.stems.has(term) ? 0.2 : false),
  });
  const near = results.flatMap(({ id, score, queryTerms: { length: shared } }) => {
    const wording = at(wordings, id);
    if (shared <= wanted.length / 2 && shared < wording.terms.length) return [];
    const fit = (shared / wording.terms.length) * (isAlike(phrase, wording) ? 1 : 0.6);
    return [{ ...wording, score: score * (1 + fit) }];
  });
  return onePerQuestion(near.sort((a, b) => b.score - a.score)).map(({ query }) => query);
}

/** The questions whose own text has a key word, or a word that begins with it. */
export function holdersOf({ wordings, search }: QuestionIndex, word: string): Query[] {
  const results = search.search(phraseOf(word).terms.map(bare).join(" "), {
    prefix: (term) => term.length > 2,
    combineWith: "AND",
  });
  const own = results.map(({ id }) => at(wordings, id)).filter(({ source }) => source === "own");
  return own.map(({ query }) => query);
}

function wordingsOf(query: Query, written: readonly string[], parts: readonly string[]): Wording[] {
  const condition = written.find((text) => text.startsWith("["));
  const premise = condition === undefined ? undefined : phraseOf(wordsOf(condition));
  const others = written
    .filter((text) => text !== condition)
    .flatMap(spelledOut)
    .map((text): Wording => {
      const phrase = phraseOf(wordsOf(text));
      const isNegated = phrase.isNegated !== text.startsWith("!");
      return {
        ...phrase,
        isNegated,
        query,
        premise,
        source: text.startsWith("~") ? "loose" : "written",
      };
    });
  const wordings: Wording[] = [
    { ...phraseOf(clauseOf(query.question)), query, source: "own" },
    ...parts.map((part): Wording => ({ ...phraseOf(clauseOf(part)), query, source: "part" })),
    ...others,
  ];
  return wordings.filter(({ terms }) => terms.length > 0);
}

function combine(own: readonly Wording[], { question, wordings, parts, of }: Combined): Wording[] {
  const tests = parts.map(phraseOf).flatMap((phrase) =>
    sameAs(own, phrase)
      .slice(0, 1)
      .map(({ query, isNegated }) =>
        isNegated === phrase.isNegated ? query.share : (item: Item) => 1 - query.share(item),
      ),
  );
  if (tests.length < parts.length || sameAs(own, phraseOf(clauseOf(question))).length > 0)
    return [];
  const share = (item: Item) => {
    const any = Math.max(...tests.map((test) => test(item)));
    return of === "any" ? any : 1 - any;
  };
  return wordingsOf({ question, share }, wordings.split(" | "), []);
}

function isAlike(phrase: Phrase, { relation, joint }: Wording): boolean {
  if (relation === "kind" && !phrase.isNaming) return false;
  // "Is it black or white" is not "Is it black and white?".
  if (joint && phrase.joint && joint !== phrase.joint) return false;
  return relation === phrase.relation || ALIKE[phrase.relation].includes(relation);
}

function onePerQuestion(wordings: readonly Wording[]): Wording[] {
  const seen = new Set<Query>();
  return wordings.filter(({ query }) => !seen.has(query) && seen.add(query));
}

function bare(term: string): string {
  return term.replace("<", "");
}

/** "Does it have a beak or bill?" also asks "Does it have a beak?" and "Does it have bill?". */
function partsOf(question: string): string[] {
  const [list, article] =
    /\b[\w-]+(?:, (?:an? |the )?[\w-]+)*,? or (an? |the )?[\w-]+/.exec(question) ?? [];
  if (!list) return [];
  const [before, after] = question.split(list);
  // In "a book or an old tale", "tale" belongs to the last alone. In "big or long ears", to both.
  return list
    .split(/,? or |, /)
    .map((part, place, { length }) => before + part + (article && place < length - 1 ? "" : after));
}

/** "eat grass/leaves" is "eat grass" and "eat leaves". */
function spelledOut(text: string): string[] {
  const choice = /[^\s/!~]+(?:\/[^\s/]+)+/.exec(text)?.[0];
  return choice?.split("/").flatMap((word) => spelledOut(text.replace(choice, word))) ?? [text];
}
