/** Reads a clause that asks several things. Whatever part is not understood stays unknown. */
import { all, any, hasUnknown } from "../claim.ts";
import { joined, type Meaning, narrowerThan, oppositeOf } from "./meaning.ts";
import { itemCalled } from "./naming.ts";
import { phraseOf } from "./phrase.ts";
import { type Context, readSimple } from "./simple.ts";
import { clauseOf, isQuestion } from "./words.ts";

/** A toy car is no car, and a former king is no king. */
const UNMAKING =
  /\b(toy|fake|model|stuffed|teddy|plush|cuddly|former|ex|future|half|part|semi|almost|nearly|pretend|imitation|artificial|baby|vice|anti|non|not|no|few|fewer|less|missing|only)\b/;
/** A small car is not small, and a bad actor is no villain. */
const RELATIVE =
  /^(very )?(big|large|huge|giant|small|little|tiny|long|short|tall|heavy|light|fast|slow|good|bad|old|young|new|hard|soft|common|famous)$/;
const PLACE = "in|on|at|inside|from|for|with|during|across|over|through|under|near|like|of";

/** Words without which a question asks less: an adjective in an object, an adverb, a likeness. */
const QUALIFIER = new RegExp(
  [
    "(?<=^(?:does|did|can) it \\w+ (?:(?:in|on) )?(?:an? )?)(?:big|large|huge|small|little|tiny|long|tall|loud|deep|hot|cold|dead|raw|fresh|red|blue|green|yellow|black|white|brown) (?=\\w+$)",
    "(?<=^(?:does|did|can|do) (?:it|you) .+) (?:well|fast|quickly|slowly|loudly|high|far|alone|backwards|sideways|a lot|every day|all day|all the time)$",
    "(?<=^is it \\w+) like an? \\w+$",
  ].join("|"),
);

const NOT_ONE_NOUN = new RegExp(
  `\\b(${PLACE}|an?|the|it|its|and|or|but|to|than|as|by|about|without|into|that|which|who|when)\\b`,
);

/** Reads any clause that can be answered, in whole or in part. */
export function readClause(context: Context, clause: string): Meaning | undefined {
  return (
    readSimple(context, clause) ??
    readJoined(context, clause) ??
    readNegated(context, clause) ??
    readRelative(context, clause) ??
    readModified(context, clause) ??
    readQualified(context, clause) ??
    readExtended(context, clause)
  );
}

/** Each side of an "and" or an "or" as a clause of its own: "is it red or blue". */
export function sidesOf(context: Context, clause: string): (Meaning | undefined)[] {
  const [first = "", ...others] = clause.replace(/\b(both|either) /, "").split(/ (?:and|or|but) /);
  // The second side shares as much of the first as it can: "does it live in", or just "does it".
  const words = first.split(" ");
  const openings = [5, 4, 3, 2]
    .filter((length) => length < words.length || length === 2)
    .map((length) => words.slice(0, length).join(" "))
    .filter((opening) => !/ (an?|the)$/.test(opening));
  const sides = others.map((side) => {
    if (isQuestion(side) && /^\w+ (it|he|she|they|you|i|we|people)\b/.test(side))
      return readClause(context, clauseOf(side));
    const whole = side.replace(/^(is|does|can) /, "$1 it ").replace(/^has /, "does it have ");
    const tries = whole === side ? openings.map((opening) => `${opening} ${side}`) : [whole];
    const read = (reader: typeof readSimple) =>
      tries.map((text) => reader(context, text)).find(Boolean);
    return read(readSimple) ?? read(readNegated);
  });
  // The first side may share the end of the last: "is it warm or cold blooded".
  const ending = others.at(-1)?.match(/^(?!an? |the )\w+( \w+)$/)?.[1];
  const shared = ending === undefined ? undefined : readSimple(context, first + ending);
  return [shared ?? readClause(context, first), ...sides];
}

function readJoined(context: Context, clause: string): Meaning | undefined {
  const neither = /^(.*) neither (.*) nor (.*)$/.exec(clause);
  if (neither) {
    const either = readJoined(context, `${neither[1]} ${neither[2]} or ${neither[3]}`);
    return either && oppositeOf(either);
  }
  const joints = new Set(clause.replaceAll(" but ", " and ").match(/ (and|or) /g));
  // It is not clear how far "not" reaches in "not red or blue", nor "or" beside an "and".
  if (joints.size !== 1 || /\b(not|no)\b.* (and|or) (?!not|no)/.test(clause)) return undefined;
  const sides = sidesOf(context, clause);
  // If the first side is lost, the second may only be the end of it: "friends with Tom and Jerry".
  return sides[0] && joined(joints.has(" or ") ? any : all, sides);
}

/** "Is it not a dog", "is it seedless" and "is it sugar free". */
function readNegated(context: Context, typed: string): Meaning | undefined {
  const clause = typed.replace(/^is it (\w+?)(?:less| free)$/, "does it not have $1");
  const [, opening, rest] =
    /^(\w+ it) not (?!.*\b(?:and|or|always|only|all)\b)(.+)$/.exec(clause) ?? [];
  const meaning = rest ? readClause(context, `${opening} ${rest}`) : undefined;
  return meaning && oppositeOf(meaning);
}

/** "Is it a bird that swims", and "is it a fruit with seeds". */
function readRelative(context: Context, clause: string): Meaning | undefined {
  const [, noun, link, rest] =
    /^is it (an? .+?) (that|which|who|you|with|without|from|in|for|used|made|found|known) (.+)$/.exec(
      clause,
    ) ?? [];
  const head = rest ? readClause(context, `is it ${noun}`) : undefined;
  if (!head) return undefined;
  return joined(all, [head, readClause(context, clauseOf(`is it something ${link} ${rest}`))]);
}

/** "Is it a red fruit" asks two things. "Does it have a green hat" needs a hat, and more. */
function readModified(context: Context, clause: string): Meaning | undefined {
  const [, opening, rest = ""] =
    /^(is it an?|(?:does|did) it (?:have|wear)(?: an?| any)?) (.+)$/.exec(clause) ?? [];
  const words = rest.split(" ");
  const isKind = opening?.startsWith("is");
  if (NOT_ONE_NOUN.test(rest)) return undefined;
  const splits = words.slice(1, 4).flatMap((_, gap) => {
    const [modifier, noun] = [words.slice(0, gap + 1).join(" "), words.slice(gap + 1).join(" ")];
    const head = readSimple(context, `${opening} ${noun}`);
    if (!head || UNMAKING.test(modifier)) return [];
    return [[head, ...(isKind ? qualitiesOf(context, modifier) : [undefined])]];
  });
  const parts = splits.find((it) => it.every(Boolean)) ?? splits[0];
  return parts && joined(all, parts);
}

/** A noun before a noun may mean anything: a fruit drink is no fruit, though a red drink is red. */
function qualitiesOf(context: Context, modifier: string): (Meaning | undefined)[] {
  const qualityOf = (words: string) => {
    const quality = RELATIVE.test(words) ? undefined : readSimple(context, `is it ${words}`);
    const isNoun = readSimple(context, `is it a ${words}`)?.item !== undefined;
    return !isNoun || /^Is it (made of )?\w+\?$/.test(quality?.fact ?? "") ? quality : undefined;
  };
  const whole = qualityOf(modifier);
  return whole || !modifier.includes(" ") ? [whole] : modifier.split(" ").map(qualityOf);
}

/** "Does it make a loud noise" needs a noise, and "is it round like a ball" needs it to be round. */
function readQualified(context: Context, clause: string): Meaning | undefined {
  const plain = clause.replace(QUALIFIER, "");
  const isSafe = plain !== clause && !phraseOf(plain).isNegated;
  const meaning = isSafe ? readSimple(context, plain) : undefined;
  return meaning && narrowerThan(meaning);
}

/** "Can it fly across an ocean" needs it to fly, and more. */
function readExtended(context: Context, clause: string): Meaning | undefined {
  const [, verb, object = ""] = /^((?:does|did|can|will|would) it \w+) (.+)$/.exec(clause) ?? [];
  // A wording may take any item of the deck: "does it eat lions".
  if (verb && itemCalled(context.deck, object)) {
    const meaning = readSimple(context, `${verb} whichever`);
    if (meaning) return meaning;
  }
  const [, start = "", tail = ""] =
    new RegExp(`^(\\w+ \\w+ .+?) ((?:${PLACE}) .+)$`).exec(clause) ?? [];
  const phrase = phraseOf(start);
  // "Is it big for a bird" does not need it to be big.
  const isQuality = phrase.isNaming && phrase.bearing === "plain";
  if (!tail || isQuality || phrase.isNegated || /\b(it|them)$/.test(tail)) return undefined;
  if (/\b(kind|type|sort|part|piece|member|form|model|picture|symbol)$/.test(start))
    return undefined;
  const meaning = readSimple(context, start);
  // Only a firm start is built on: what "runs on coal" need not run.
  return meaning && !hasUnknown(meaning.claim) ? narrowerThan(meaning) : undefined;
}
