/** Every way to ask a deck's questions, indexed by its terms. */
import { type Claim, questionsIn } from "../claim.ts";
import type { Deck, WordingLine } from "../deck.ts";
import { valueQuestion } from "../traits.ts";
import type { Relation } from "./meaning.ts";
import { commonWords, type Phrase, phraseOf, stemOf } from "./phrase.ts";
import { type Vocabulary, vocabularyOf } from "./slips.ts";
import { BROADER } from "./synonyms.ts";
import { clauseOf, wordsOf } from "./words.ts";

/** Some words, and how they stand to a claim. An opposite is kept as the same, negated. */
export interface Wording extends Phrase, Omit<WordingLine, "texts"> {
  readonly relation: Exclude<Relation, "opposite">;
  /** `own` is a question's text, `value` comes from a trait, and `part` is one side of an "or". */
  readonly source: "written" | "own" | "value" | "part";
  /** Words that add nothing to it: "Can it bend?" already asks "does it ever bend". */
  readonly allows: readonly string[];
}

/** Everything that is worked out once about a deck's questions. */
export interface QuestionIndex {
  readonly wordings: readonly Wording[];
  /** By their terms, joined. */
  readonly byTerms: ReadonlyMap<string, readonly Wording[]>;
  readonly vocabulary: Vocabulary;
}

const MARKS: Readonly<Record<string, Relation>> = {
  "<": "narrower",
  ">": "broader",
  "!": "opposite",
  "~": "related",
};

const indexes = new WeakMap<Deck, QuestionIndex>();

/** Indexes a deck's questions, once for as long as it lives. */
export function indexOf(deck: Deck): QuestionIndex {
  const kept = indexes.get(deck);
  if (kept) return kept;
  const own = deck.questions.flatMap(ownWordings);
  const lines = deck.wordings ?? own.flatMap(broaderLines);
  const values = (deck.traits ?? []).flatMap((trait) =>
    trait.values.flatMap(({ name, words }) =>
      trait.wordings.flatMap((text) =>
        words.map((it) => wordingOf(text.replace("_", it), valueQuestion(trait, name), "value")),
      ),
    ),
  );
  const wordings = [...lines.flatMap(writtenWordings), ...own, ...values];
  const byTerms = new Map<string, Wording[]>();
  for (const wording of wordings) {
    const key = wording.terms.join();
    if (key) byTerms.set(key, [...(byTerms.get(key) ?? []), wording]);
  }
  const index = { wordings, byTerms, vocabulary: vocabularyIn(deck) };
  indexes.set(deck, index);
  return index;
}

/** Whether a word asks what may be or has been, rather than what usually is. */
export function isLoose(word: string): boolean {
  return word === "possibly" || word === "ever";
}

function wordingOf(question: string, claim: Claim, source: Wording["source"]): Wording {
  const relation = source === "part" ? "narrower" : "same";
  return withAllowance({ ...phraseOf(clauseOf(question)), claim, relation, source });
}

/** Whatever holds of "can you fold it" holds of "do you fold it" too, unless it is only a yes. */
function withAllowance(wording: Omit<Wording, "allows">): Wording {
  const { claim, relation, widening } = wording;
  const asks = (mood: RegExp) =>
    questionsIn(claim).length > 0 && questionsIn(claim).every((it) => mood.test(it));
  const isOpen = (word: string) => relation !== "broader" && isLoose(word);
  const allows = [
    ...widening.filter(isOpen),
    ...(asks(/^(Can|Could|Might) |\w[ai]ble\?/) ? ["possibly", "ever"] : []),
    ...(asks(/^(Has|Have|Did|Was|Were) | who has (won|died)/) ? ["ever"] : []),
  ];
  return { ...wording, allows, widening: widening.filter((word) => !isOpen(word)) };
}

function ownWordings(question: string): Wording[] {
  const whole = wordingOf(question, question, "own");
  const parts = /\b(not|no|never|without)\b|n['\u2019]t\b/i.test(question) ? [] : partsOf(question);
  return [whole, ...parts.map((part) => wordingOf(part, question, "part"))];
}

function writtenWordings({ claim, scope, texts }: WordingLine): Wording[] {
  return texts.flatMap(spelledOut).map((text) => {
    const phrase = phraseOf(wordsOf(text));
    const marked = MARKS[text.charAt(0)] ?? "same";
    const relation = marked === "opposite" ? "same" : marked;
    const isNegated = phrase.isNegated !== (marked === "opposite");
    return withAllowance({ ...phrase, isNegated, claim, scope, relation, source: "written" });
  });
}

/** What follows from a question in any deck, for one that has no wordings of its own. */
function broaderLines({ terms, claim, isNegated, source }: Wording): WordingLine[] {
  const texts = source === "own" && !isNegated ? BROADER.get(terms.join()) : undefined;
  return texts ? [{ claim, texts: texts.map((text) => `>${text}`) }] : [];
}

/** A word of an item's name is a real word too, though no slip is mended to it. */
function vocabularyIn({ questions, wordings = [], traits = [], items }: Deck): Vocabulary {
  const split = (texts: readonly string[]) =>
    wordsOf(texts.join(" ").replaceAll("/", " ")).split(" ");
  const values = traits.flatMap((trait) => trait.values.flatMap((value) => value.words));
  const texts = [...questions, ...wordings.flatMap((line) => line.texts), ...values];
  const { words, stems } = vocabularyOf([...commonWords(), ...split(texts)]);
  const named = split(items.map((item) => item.name)).map(stemOf);
  return { words, stems: new Set([...stems, ...named]) };
}

/** "Does it have a beak or bill?" also asks "Does it have a beak?" and "Does it have bill?". */
function partsOf(question: string): string[] {
  const [list, article] =
    /\b[\w-]+(?:, (?:an? |the )?[\w-]+)*,? or (an? |the )?[\w-]+/.exec(question) ?? [];
  if (!list) return [];
  const [before, after] = question.split(list);
  // In "a book or an old tale", "tale" belongs to the last alone. In "big or long ears", to both.
  return list.split(/,? or |, /).map((part, place, { length }) => {
    const start = /^(an?|the) /.test(part) ? before?.replace(/\b(an?|the) $/, "") : before;
    return start + part + (article && place < length - 1 ? "" : after);
  });
}

/** "eat grass/leaves" is "eat grass" and "eat leaves". */
function spelledOut(text: string): string[] {
  const choice = /[^\s/!~<>]+(?:\/[^\s/]+)+/.exec(text)?.[0];
  return choice?.split("/").flatMap((word) => spelledOut(text.replace(choice, word))) ?? [text];
}
