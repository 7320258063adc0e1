/** The questions that come near a phrase. They are only ever offered, never answered. */
import MiniSearch from "minisearch";
import { at } from "../../../core/lists.ts";
import { questionsIn } from "../claim.ts";
import type { Deck } from "../deck.ts";
import { type Phrase, phraseOf } from "./phrase.ts";
import { indexOf, type Wording } from "./wordings.ts";

const searches = new WeakMap<Deck, MiniSearch>();

/** The questions that share enough with a phrase to be worth offering, nearest first. */
export function nearTo(deck: Deck, phrase: Phrase): string[] {
  const { wordings, vocabulary } = indexOf(deck);
  const results = searchOf(deck).search(textOf(phrase), {
    fuzzy: (term) => (term.length > 4 && !vocabulary.stems.has(term) ? 0.2 : false),
  });
  const near = results.flatMap(({ id, score, queryTerms: { length: shared } }) => {
    const wording = at(wordings, id);
    if (shared <= phrase.terms.length / 2 && shared < wording.terms.length) return [];
    const fit = (shared / wording.terms.length) * (phrase.bearing === wording.bearing ? 1 : 0.6);
    return [{ ...wording, score: score * (1 + fit) }];
  });
  return questionsOf(near.sort((a, b) => b.score - a.score));
}

/** The questions whose own text has a key word, or a word that begins with it. */
export function holdersOf(deck: Deck, word: string): string[] {
  const results = searchOf(deck).search(textOf(phraseOf(word)), {
    prefix: (term) => term.length > 2,
    combineWith: "AND",
  });
  const found = results.map(({ id }) => at(indexOf(deck).wordings, id));
  return questionsOf(found.filter(({ source }) => source === "own"));
}

/** The question that each wording is about. */
export function questionsOf(wordings: readonly Wording[]): string[] {
  return [...new Set(wordings.flatMap(({ claim }) => questionsIn(claim).slice(0, 1)))];
}

function searchOf(deck: Deck): MiniSearch {
  const kept = searches.get(deck);
  if (kept) return kept;
  const search = new MiniSearch({ fields: ["terms"], tokenize: (text) => text.split(" ") });
  const entries = indexOf(deck).wordings.map((it, id) => ({ id, terms: textOf(it), it }));
  search.addAll(entries.filter(({ it }) => it.source !== "written" || it.relation !== "narrower"));
  searches.set(deck, search);
  return search;
}

function textOf({ terms }: Phrase): string {
  return terms.map((term) => term.replace("<", "")).join(" ");
}
