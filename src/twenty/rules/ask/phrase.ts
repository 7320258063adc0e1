/** A question cut down to what it means: its key terms, and how they bear on the item. */
import { stemmer } from "stemmer";
import { SYNONYMS } from "./synonyms.ts";
import { isQuestion } from "./words.ts";

/** What tells "is it a tree" from "is it in a tree", "is it made of trees" and the rest. */
export type Bearing = "kind" | "has" | "in" | "to" | "from" | "made" | "about" | "plain";

/** A question's meaning. Two wordings of one question have the same terms. */
export interface Phrase {
  /** Stems, sorted. A verb done to the item ends in "<": "can you eat it" is not "can it eat". */
  readonly terms: readonly string[];
  /** Words that say little, by which to choose between wordings with the same terms. */
  readonly shades: readonly string[];
  /** Words such as "always", which ask for more than the terms do. */
  readonly narrowing: readonly string[];
  /** Words such as "partly" and "ever", which ask for less. "Can you" is kept as "possibly". */
  readonly widening: readonly string[];
  readonly bearing: Bearing;
  readonly isNegated: boolean;
  /** It could be saying what the item is, as "is it a fly" could and "can it fly" could not. */
  readonly isNaming: boolean;
  /** For a question of one bare word, what tells "is it clean" from "does it clean". */
  readonly voice: "is" | "does" | undefined;
}

const setOf = (words: string) => new Set(words.split(/\s+/));

/** Words that never change the answer. */
const GRAMMAR = setOf(`is are was were am be been does do did can could would will might may should
  must it its they them their he him his she her you your yours i my we our a an the some any
  this that these those which who of to as than by with for into
  something anything often usually typically normally generally commonly
  frequently regularly also really very quite pretty fairly relatively rather just actually
  basically technically especially particularly considered classed classified regarded likely expect
  tend such so located situated best comfortably belong belongs meant designed intended supposed`);

/** Words that count only in a question that has no others, such as "is it common". */
const WEAK = setOf(`live lives living lived found find use used uses using common kept seen get gets
  come comes work works worked kind type sort well stored need needs there things appear
  appears appeared area areas region regions environment environments habitat habitats climate
  climates setting places most spend own easily`);

const NARROWING = setOf("known mostly only always still now originally");
const WIDENING = setOf("related sometimes ever possibly");

/** What the item is called in "is it a sea creature" and "is it a thing that flies". */
const GENERAL = setOf(`animal species thing things object item person character one product figure
  being individual`);

const BEARINGS = new Map<string, Bearing>([
  ...[...setOf("have has had having got")].map((word) => [word, "has"] as const),
  ...[...setOf("in on at inside within around somewhere where")].map(
    (word) => [word, "in"] as const,
  ),
  ["from", "from"],
  ["about", "about"],
]);

/** Verbs whose past form says what is done to the item: "is it hunted". */
const PASSIVE = `hunt kill carry cook bake fry wash clean touch kick play lift move peel chase milk
  race train push pull fill fold charge watch paint heat farm herd protect attack poison scare measure cover`;

/** The stemmer would confuse each of these with another word: "animated" with "animal". */
const UNSTEMMED =
  setOf(`one its us has his was animated animation organic universe personal musicals colourful
  colorful useful playful news glasses building buildings activity polite mechanic relative woods
  states fishing customers drunk eaten flight united lighter living marine natural americas container
  containers consumable anime sparkling working harm naturally consumed purchased pretend stuffed
  general generally generous famously official officer communist blues shorts arms armed important
  evening physics physical physically clothes clothing animator athletics athletic scented electronics engineer engineering`);

/** "Red in colour" and "a round shape" say no more than "red" and "round". */
const LOOKS =
  /\b(?:an? )?(red|orange|yellow|green|blue|purple|pink|brown|black|white|grey|gold|silver|round|square|rectangular|flat) (?:colour|shape)(?:e?d)?\b/;

/** Anyone but the item, as the subject of a question. */
const SOMEONE =
  /^(?:(?:do|does|did|can|could|would|might|will) (?:you|i|we|(?:an? |many |most )?(?:people|humans?|person|someone|everyone))|i|we|people)(?= )/;

/** "Can you throw it" asks what is possible, which is more than what is done. */
const POSSIBLE =
  /^(?:(?:can|could) (?:you|i|we|people|someone|a person) \w+ (?:it|them|one)\b|can it (?:get|have)\b)/;
/** But "can you drink it" asks what it is for, and "can you find it in a shed" where it belongs. */
const IDIOM =
  /\b(?:(?:eat|drink|ride|read|drive|play|hear) \w+$|(?:wear|find|see|buy) |get \w+ (?:in|at|from) |as a pet$)/;

const LONGEST_SYNONYM = 6;

let tables: { synonyms: Map<string, string[]>; passive: Set<string> } | undefined;
const stems = new Map<string, string>();

/** A word without its ending. */
export function stemOf(word: string): string {
  if (!stems.has(word))
    stems.set(word, UNSTEMMED.has(word) ? word.replace(/(?<=building)s$/, "") : stemmer(word));
  return stems.get(word) as string;
}

/** Every word that has a meaning here in any deck. */
export function commonWords(): string[] {
  const listed = `${SYNONYMS} ${PASSIVE}`.match(/[a-z]+/g) ?? [];
  return [
    ...GRAMMAR,
    ...WEAK,
    ...GENERAL,
    ...WIDENING,
    ...BEARINGS.keys(),
    ...listed,
    "and",
    "or",
    "but",
  ];
}

/** Reads a clause, or a terse wording such as "has fur". */
export function phraseOf(clause: string): Phrase {
  const isNaming = /^is it\b/.test(clause) || !(isQuestion(clause) || /^you /.test(clause));
  const plain = withSynonyms(predicateOf(clause).split(" ").filter(Boolean), isNaming).join(" ");
  const isPossible = POSSIBLE.test(clause) && !IDIOM.test(clause);
  const words = plain
    .replace(/(?<!related|married) (to|for|by) (an? )?(person|us|me)\b/, "")
    .replace(/\b(see|keep) it (?=(in|at|on|as|(in|out)(doors|side))\b)/, "")
    .replace(/(?<=\bin an? \w+) place$/, "")
    .replace(LOOKS, "$1")
    .replace(/^you (\w+ly |often )?(have|own) it$/, "ownership")
    .replace(/\b(?<=\w )(inside|into|in)( of)? it\b/, "in-it")
    .replace(/\b(on|from|through|at|to|for|by|about|around|with|of|than|as) it\b/, "$1-it")
    .replace(/^(?:is |are )?there\b(.*) (in|on)-it$/, "have $1")
    .split(" ")
    .filter(Boolean)
    .concat(isPossible ? ["possibly"] : []);
  const [, verb, word] = /^(is|does|can) it (\w+)(?<!ing|ed)$/.exec(clause) ?? [];
  const isNoun = /^is it an? \w+(?<!ing) \w+$/.test(clause);
  const voice =
    isNoun || (word === plain && verb === "is") ? "is" : word === plain ? "does" : undefined;
  const phrase = { ...termsOf(words, isNaming), isNaming, voice } as const;
  // In "does a car have it", no term would show that the item is not the subject.
  const isObject = isQuestion(clause) && /^\w+ (?!it\b).*(?<! use) (it|him|them)\b/.test(clause);
  const isMarked =
    SOMEONE.test(clause) || /^\w+ there /.test(clause) || /<|-it\b/.test(phrase.terms.join());
  return isObject && !isMarked ? { ...phrase, terms: [...phrase.terms, "<"] } : phrase;
}

/** A clause without its subject. "Do you eat its eggs" keeps a mark that the item does not eat. */
function predicateOf(clause: string): string {
  const predicate = clause
    .replace(SOMEONE, "you")
    .replace(/^(?:has|have) it (?=(?:an?|any) )/, "have ")
    .replace(/^\w+ it\b/, (start) => (isQuestion(start) ? "" : start))
    .replace(/\b(them|him|her$|one(?= (in|at|on|as)\b)|one$(?<!\b(an?|the|only|than) .*))\b/g, "it")
    .replace(
      /\b(eat|kill|hurt|harm|injure|attack|bite|sting|carry|protect)s? (you|me|us)\b/,
      "$1 person",
    )
    .replace(/\bthan (me|you|us|i am|a man|an? (adult|grown up))$/, "than a person")
    .replace(/(?<=\w )(?<!\b(for|it) )(you|me)$/, "person");
  return /\bit\b/.test(predicate) ? predicate : predicate.replace(/^you\b/, "by-you");
}

function termsOf(words: readonly string[], isNaming: boolean): Omit<Phrase, "isNaming" | "voice"> {
  const [strong, weak, general] = [new Set<string>(), new Set<string>(), new Set<string>()];
  let bearing: Bearing = "plain";
  let isNegated = false;
  for (const [place, word] of words.entries()) {
    const [before = "", next] = [words[place - 1], words[place + 1]];
    const isFirst = strong.size === 0;
    const isVisit = word === "to" && ["", "ever"].includes(before);
    const marked: Bearing | undefined = isVisit
      ? "to"
      : bearingOf(word, next, bearing, isNaming && !weak.has("live"));
    const isGeneral = GENERAL.has(word) && isNaming && bearing === "kind";
    // In "a bird that can not fly", the "not" does not turn the whole question round.
    if (word === "not" && isFirst && bearing !== "kind") isNegated = !isNegated;
    else if (marked && next !== undefined && next !== "possibly") {
      if (isFirst) bearing = marked;
      if (WEAK.has(word)) weak.add(stemOf(word));
    } else if (word === "related") bearing = "about";
    else if (
      isGeneral &&
      (isFirst ? next !== undefined && isSmall(next) : endsNoun(before, next))
    ) {
      bearing = "plain";
      general.add(word);
    } else if (WEAK.has(word)) weak.add(stemOf(word));
    else if (word === "can" && /^(an?|tin)$/.test(before)) strong.add(word);
    else if (GRAMMAR.has(word) || NARROWING.has(word) || WIDENING.has(word)) continue;
    else if (bearing === "has" && /^(in|on)-it$/.test(word)) continue;
    else if (word === "inside") strong.add(stemOf("indoors"));
    else if (!BEARINGS.has(word)) strong.add(termOf(word, next));
  }
  const narrowing = words.filter((word) => NARROWING.has(word));
  const terms = [strong, weak, general, new Set(narrowing)].find(({ size }) => size > 0) ?? [];
  return {
    terms: [...terms].sort(),
    shades: [...weak, ...general],
    narrowing,
    widening: words.filter((word) => WIDENING.has(word)),
    bearing,
    isNegated,
  };
}

function bearingOf(
  word: string,
  next: string | undefined,
  sofar: Bearing,
  isNaming: boolean,
): Bearing | undefined {
  if (word === "made" && /^(of|from|with)$/.test(next ?? "")) return "made";
  if (BEARINGS.has(word)) return sofar === "made" ? sofar : BEARINGS.get(word);
  if (/^(an?|kind)$/.test(word)) return sofar === "plain" && isNaming ? "kind" : sofar;
  if (word === "for") return "about";
  if (word === "with" && sofar === "plain") return "about";
  if (/^(use[sd]?|needs?)$/.test(word)) return word === "used" || next === "it" ? "about" : "has";
  return undefined;
}

function isSmall(word: string): boolean {
  return [GRAMMAR, BEARINGS, WEAK, WIDENING].some((words) => words.has(word));
}

/** In "a sea creature" the general word adds little, but in "bigger than a person" it does. */
function endsNoun(before: string, next: string | undefined): boolean {
  const isObject = GRAMMAR.has(before) || BEARINGS.has(before) || TAKES_OBJECT.test(before);
  return !isObject && (next === undefined || isSmall(next));
}

const TAKES_OBJECT = /^(and|or|other|(eat|hunt|kill|help|serv)\w*)$/;

function termOf(word: string, next: string | undefined): string {
  const stem = word.includes("-") ? word : stemOf(word);
  return next === "it" && !/^(and|or|not)$/.test(word) ? `${stem}<` : stem;
}

/** Replaces the longest known phrase at each place. "Is it hunted" becomes "hunt it". */
function withSynonyms(words: readonly string[], isNaming: boolean): string[] {
  const { synonyms, passive } = tablesOf();
  const stemmed = words.map(stemOf);
  const plain: string[] = [];
  for (let place = 0; place < words.length; ) {
    let length = Math.min(LONGEST_SYNONYM, words.length - place);
    const meaning = () => synonyms.get(stemmed.slice(place, place + length).join(" "));
    while (length > 1 && !meaning()) length--;
    const word = words[place] as string;
    const isDone = isNaming && word.endsWith("ed") && passive.has(stemOf(word));
    plain.push(...(meaning() ?? (isDone ? [word, "it"] : [word])));
    place += length;
  }
  return plain;
}

/** Built on first use, so that other games do not wait for it. */
function tablesOf(): NonNullable<typeof tables> {
  tables ??= {
    passive: new Set([...setOf(PASSIVE)].map(stemOf)),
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
