/** Finds the deck's question that a phrase means, or else the few that come near. */
import MiniSearch from "minisearch";
import { at } from "../../lists.ts";
import type { Deck } from "../deck.ts";
import { commonWords, type Phrase, phraseOf, type Relation } from "./phrase.ts";
import { type Vocabulary, vocabularyOf } from "./slips.ts";
import { clauseOf, wordsOf } from "./words.ts";

/** One way to ask one of the deck's questions. */
export interface Wording extends Phrase {
  readonly column: number;
  /** `own` is the question's text, `part` one side of its "or", and `loose` is only ever offered. */
  readonly source: "own" | "written" | "part" | "loose";
}

/** Everything that is worked out once about a deck's questions. */
export interface QuestionIndex {
  readonly wordings: readonly Wording[];
  /** By column: what must be known to hold before its other wordings mean it. */
  readonly premises: ReadonlyMap<number, Phrase>;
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
  const wordings: Wording[] = [];
  const premises = new Map<number, Phrase>();
  const words = commonWords();
  deck.questions.forEach((question, column) => {
    const add = (text: string, source: Wording["source"]) => {
      const phrase = phraseOf(
        source === "written" || source === "loose" ? wordsOf(text) : clauseOf(text),
      );
      const isNegated = phrase.isNegated !== text.startsWith("!");
      if (phrase.terms.length > 0) wordings.push({ ...phrase, isNegated, column, source });
      words.push(...wordsOf(text).split(" "));
    };
    add(question, "own");
    for (const part of partsOf(question)) add(part, "part");
    for (const text of deck.wordings?.[column] ?? []) {
      if (text.startsWith("[")) premises.set(column, phraseOf(wordsOf(text)));
      else for (const one of spelledOut(text)) add(one, text.startsWith("~") ? "loose" : "written");
    }
  });
  const search = new MiniSearch({ fields: ["terms"], tokenize: (text) => text.split(" ") });
  search.addAll(wordings.map(({ terms }, id) => ({ id, terms: terms.map(bare).join(" ") })));
  const index = { wordings, premises, vocabulary: vocabularyOf(words), search };
  indexes.set(deck, index);
  return index;
}

/**
 * The best wording of each question that means just what the phrase does, with no term left over
 * on either side. More than one is a tie, which only the player can settle.
 */
export function sameAs({ wordings }: QuestionIndex, phrase: Phrase): Wording[] {
  const within = wordings.filter(
    (wording) =>
      wording.source !== "loose" &&
      wording.terms.every((term) => phrase.terms.includes(term)) &&
      isAlike(phrase, wording),
  );
  const whole = within.filter(({ terms }) => terms.length === phrase.terms.length);
  // "Does it have horns or antlers" is two wordings of one question.
  const pieced = within.filter(({ column, isNegated }) => {
    const fellows = within.filter((it) => it.column === column && it.isNegated === isNegated);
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

/** The columns that share enough with a phrase to be worth offering, nearest first. */
export function nearTo({ wordings, search }: QuestionIndex, phrase: Phrase): number[] {
  const wanted = phrase.terms.map(bare);
  const results = search.search(wanted.join(" "), {
    fuzzy: (term) => (term.length > 4 ? 0.2 : false),
  });
  const near = results.flatMap(({ id, score, queryTerms }) => {
    const wording = at(wordings, id);
    const [ofTyped, ofWording] = [wanted, wording.terms].map(
      (all) => queryTerms.length / all.length,
    );
    if (Number(ofTyped) <= 0.5 && Number(ofWording) < 1) return [];
    const fit = Number(ofWording) * (isAlike(phrase, wording) ? 1 : 0.6);
    return [{ ...wording, score: score * (1 + fit) }];
  });
  return onePerQuestion(near.sort((a, b) => b.score - a.score)).map(({ column }) => column);
}

/** The columns whose own text has a key word, or a word that begins with it. */
export function holdersOf({ wordings, search }: QuestionIndex, word: string): number[] {
  const results = search.search(phraseOf(word).terms.map(bare).join(" "), {
    prefix: true,
    combineWith: "AND",
  });
  const own = results.map(({ id }) => at(wordings, id)).filter(({ source }) => source === "own");
  return own.map(({ column }) => column);
}

function isAlike(phrase: Phrase, { relation }: Wording): boolean {
  if (relation === "kind" && !phrase.isNaming) return false;
  return relation === phrase.relation || ALIKE[phrase.relation].includes(relation);
}

function onePerQuestion(wordings: readonly Wording[]): Wording[] {
  const seen = new Set<number>();
  return wordings.filter(({ column }) => !seen.has(column) && seen.add(column));
}

function bare(term: string): string {
  return term.replace("<", "");
}

/** "Does it have a beak or bill?" also asks "Does it have a beak?" and "Does it have bill?". */
function partsOf(question: string): string[] {
  const list = /[\w-]+(?:, (?:an? |the )?[\w-]+)*,? or (?:an? |the )?[\w-]+/.exec(question)?.[0];
  return list?.split(/,? or |, /).map((part) => question.replace(list, part)) ?? [];
}

/** "eat grass/leaves" is "eat grass" and "eat leaves". */
function spelledOut(text: string): string[] {
  const choice = /[^\s/!~]+(?:\/[^\s/]+)+/.exec(text)?.[0];
  return choice?.split("/").flatMap((word) => spelledOut(text.replace(choice, word))) ?? [text];
}
