/** A question cut down to what it means: its key terms, and how they bear on the item. */
import { stemmer } from "stemmer";
import { SYNONYMS } from "./synonyms.ts";
import { isQuestion } from "./words.ts";

/** What tells "is it a tree" from "is it in a tree", "is it made of trees" and the rest. */
export type Relation = "kind" | "has" | "in" | "made" | "about" | "plain";

/** A question's meaning. Two wordings of one question have the same terms. */
export interface Phrase {
  /** Stems, sorted. A verb done to the item ends in "<": "can you eat it" is not "can it eat". */
  readonly terms: readonly string[];
  /** Words that say little, by which to choose between wordings with the same terms. */
  readonly shades: readonly string[];
  readonly relation: Relation;
  readonly isNegated: boolean;
  /** The "and" or "or" in it. */
  readonly joint: string | undefined;
  /** It could be saying what the item is, as "is it a fly" could and "can it fly" could not. */
  readonly isNaming: boolean;
}

const setOf = (words: string) => new Set(words.split(/\s+/));

/** Words that never change the answer. */
const GRAMMAR = setOf(`is are was were am be been does do did can could would will might may should
  must had it its they them their he him his she her you your yours i my we our a an the some any
  this that these those which who when and or of to as than by with for into
  something anything often usually typically normally generally commonly mostly mainly primarily
  primarly largely predominantly frequently regularly sometimes also still currently really very
  quite pretty fairly relatively rather just actually basically technically partly partially
  especially particularly specifically considered classed classified regarded thought likely expect
  tend average typical ordinary normal regular standard most many other own such so spend
  located situated originally best comfortably belong belongs meant designed intended supposed`);

/** Words that count only in a question that has no others, such as "is it famous". */
const WEAK = setOf(`live lives living lived found find use used uses using known famous common kept
  seen get gets come comes work works worked kind type sort well popular today now ever stored need
  needs there things appear appears appeared area areas region regions environment environments habitat
  habitats climate climates setting places`);

/** What the item is called in "is it a sea creature" and "is it a thing that flies". */
const GENERAL = setOf(`animal animals creature species thing things object item person character one
  product figure being guy individual stuff`);

const RELATIONS = new Map<string, Relation>([
  ...[...setOf("have has having got")].map((word) => [word, "has"] as const),
  ...[...setOf("in on at inside within from around somewhere where")].map(
    (word) => [word, "in"] as const,
  ),
  ...[...setOf("related about")].map((word) => [word, "about"] as const),
]);

/** Verbs for which it matters whether the item does it, or has it done. */
const TWO_WAY = `eat drink hunt kill hurt ride wear hold carry cook bake fry wash clean cut see hear
  smell touch throw kick hit play read write drive buy lift move open close break bend peel burn
  catch chase bite milk race train fear push pull fill fold build grow charge watch paint draw
  measure protect heat freeze farm herd`;

/** The stemmer would confuse each of these with another word: "animated" with "animal". */
const UNSTEMMED =
  setOf(`one its us has his was animated animation organic universe personal musicals
  colourful colorful useful playful news glasses building buildings activity polite mechanic relative
  woods states fishing customers drunk eaten flight united lighter living marine natural
  americas container containers consumable anime sparkling working harm naturally consumed purchased pretend`);

/** "Red in colour" and "a round shape" say no more than "red" and "round". */
const LOOKS =
  /\b(?:an? )?(red|orange|yellow|green|blue|purple|pink|brown|black|white|grey|round|square|rectangular|flat) (?:colour|shape)(?:e?d)?\b|\bcolour(?:ed)? (?=\w)(\w+)$/;

const LONGEST_SYNONYM = 5;

let tables: { synonyms: Map<string, string[]>; twoWay: Set<string> } | undefined;

/** A word without its ending. */
export function stemOf(word: string): string {
  return UNSTEMMED.has(word) ? word.replace(/(?<=building)s$/, "") : stemmer(word);
}

/** Every word that has a meaning here in any deck. */
export function commonWords(): string[] {
  const listed = `${SYNONYMS} ${TWO_WAY}`.match(/[a-z]+/g) ?? [];
  return [...GRAMMAR, ...WEAK, ...GENERAL, ...RELATIONS.keys(), ...listed];
}

/** Reads a clause, or a terse wording such as "has fur". */
export function phraseOf(clause: string): Phrase {
  const isNaming = /^is it\b/.test(clause) || !isQuestion(clause);
  const predicate = clause
    .replace(/^\w+ it\b/, (start) => (isQuestion(start) ? "" : start))
    .replace(
      /^(do|does|can|could|would|might|will) (an? |most |many )?(people|humans?|person|someone|one)\b/,
      "",
    )
    .replace(/\b(them|him|one(?= (in|at|on|as)\b)|one$(?<!\b(an?|the|only) .*))\b/g, "it")
    .replace(
      /\b(eat|kill|hurt|harm|injure|attack|bite|sting|carry|protect|help)s? (you|me|us)\b/,
      "$1 person",
    )
    .replace(/\bthan it\b/, "not")
    .replace(/\bthan (me|you|us|i am|a man|an? (adult|grown up))$/, "than a person");
  const words = withSynonyms(predicate.split(" ").filter(Boolean), isNaming)
    .join(" ")
    .replace(
      /(?<!related|married) (to|for|by) (an? )?(person|us|me)\b|\b(that|which|something) person\b/g,
      "",
    )
    .replace(/\b(see|keep) it (?=(in|at|on|as) )|\bhelps? (person )?(?=\w)(?!person|sick)/, "")
    .replace(/(?<=\bin an? \w+) place$/, "")
    .replace(LOOKS, "$1$2")
    .replace(/\b(?<=\w )(inside|into|in)( of)? it\b/, "in-it")
    .replace(/\b(on|from|through) it\b/, "$1-it")
    .replace(/^(?:is |are )?there\b(.*) (in|on)-it$/, "have $1")
    .split(" ")
    .filter(Boolean);
  return {
    ...termsOf(words, isNaming),
    isNaming,
    joint: words.find((it) => /^(and|or)$/.test(it)),
  };
}

function termsOf(words: readonly string[], isNaming: boolean): Omit<Phrase, "isNaming" | "joint"> {
  const [strong, weak, general] = [new Set<string>(), new Set<string>(), new Set<string>()];
  let relation: Relation = "plain";
  let isNegated = false;
  for (const [place, word] of words.entries()) {
    const [before = "", next] = [words[place - 1], words[place + 1]];
    const isFirst = strong.size === 0;
    const marked = relationOf(word, next, relation, isNaming);
    const isGeneral = GENERAL.has(word) && isNaming && ["kind", "plain"].includes(relation);
    if (word === "not") isNegated = !isNegated;
    else if (marked && next !== undefined) {
      if (isFirst || (word === "with" && next === "it")) relation = marked;
      if (WEAK.has(word)) weak.add(stemOf(word));
    } else if (word === "related") relation = "about";
    else if (
      isGeneral &&
      (isFirst ? next !== undefined && isSmall(next) : endsNoun(before, next))
    ) {
      relation = "plain";
      general.add(stemOf(word));
    } else if (WEAK.has(word)) weak.add(stemOf(word));
    else if (word === "can" && /^(an?|tin)$/.test(before)) strong.add(word);
    else if (GRAMMAR.has(word) || (relation === "has" && /^(in|on)-it$/.test(word))) continue;
    else if (word === "inside") strong.add(stemOf("indoors"));
    else if (!RELATIONS.has(word)) strong.add(termOf(word, next));
  }
  return {
    terms: [...([strong, weak].find(({ size }) => size > 0) ?? general)].sort(),
    shades: [...weak],
    relation,
    isNegated,
  };
}

function relationOf(
  word: string,
  next: string | undefined,
  sofar: Relation,
  isNaming: boolean,
): Relation | undefined {
  if (word === "made" && /^(of|from|with)$/.test(next ?? "")) return "made";
  if (RELATIONS.has(word)) return sofar === "made" ? sofar : RELATIONS.get(word);
  if (/^(an?|kind)$/.test(word)) return sofar === "plain" && isNaming ? "kind" : sofar;
  if (word === "for") return "about";
  if (word === "with" && sofar === "plain") return "about";
  if (/^(use[sd]?|needs?)$/.test(word)) return word === "used" || next === "it" ? "about" : "has";
  return undefined;
}

function isSmall(word: string): boolean {
  return GRAMMAR.has(word) || RELATIONS.has(word) || WEAK.has(word);
}

/** In "a sea creature" the general word adds nothing, but in "bigger than a person" it does. */
function endsNoun(before: string, next: string | undefined): boolean {
  const isObject =
    GRAMMAR.has(before) || RELATIONS.has(before) || /^(an?|bigger|heavier)$/.test(before);
  return (
    !isObject && !tablesOf().twoWay.has(stemOf(before)) && (next === undefined || isSmall(next))
  );
}

function termOf(word: string, next: string | undefined): string {
  const stem = word.includes("-") ? word : stemOf(word);
  return next === "it" && tablesOf().twoWay.has(stem) ? `${stem}<` : stem;
}

/** Replaces the longest known phrase at each place. "Is it hunted" becomes "hunt it". */
function withSynonyms(words: readonly string[], isNaming: boolean): string[] {
  const { synonyms, twoWay } = tablesOf();
  const stems = words.map(stemOf);
  const plain: string[] = [];
  for (let place = 0; place < words.length; ) {
    let length = Math.min(LONGEST_SYNONYM, words.length - place);
    const meaning = () => synonyms.get(stems.slice(place, place + length).join(" "));
    while (length > 1 && !meaning()) length--;
    const word = words[place] as string;
    const isDone = isNaming && word.endsWith("ed") && twoWay.has(stemOf(word));
    plain.push(...(meaning() ?? (isDone ? [word, "it"] : [word])));
    place += length;
  }
  return plain;
}

/** Built on first use, so that other games do not wait for it. */
function tablesOf(): NonNullable<typeof tables> {
  tables ??= {
    twoWay: new Set([...setOf(TWO_WAY)].map(stemOf)),
    synonyms: new Map(
      SYNONYMS.trim()
        .split("\n")
        .flatMap((line) => {
          const [meaning = "", others = ""] = line.split(": ");
          const keys = others.split(", ").map((other) => other.split(" ").map(stemOf).join(" "));
          return keys.map((key) => [key, meaning.split(" ")] as const);
        }),
    ),
  };
  return tables;
}
