/** Questions about dates and ages, which are worked out from the years of birth and death. */
import { all, any, type Claim, not } from "../claim.ts";
import type { Item } from "../deck.ts";
import { between, type Meaning } from "./meaning.ts";
import type { Query } from "./query.ts";
import { numberOf } from "./words.ts";

/** A first and a last year, or age. */
type Span = readonly [from: number, to: number];

const LONGEST_LIFE = 110;
/** Those who die before this age are said to die young. */
const YOUNG = 45;
/** Holds for everyone whose year of birth is known. */
const DATED = bornIn([-Infinity, 9998]);

/** Reads back the wording of a question about a birth, a death or the length of a life. */
export function lifeQuery(question: string): Query | undefined {
  const age = /^Did they die before the age of (\d+)\?$/.exec(question)?.[1];
  if (age) {
    const share = ({ born = Number.NaN, died = Number.NaN }: Item) =>
      died - born < +age ? 1 : died - born > +age ? 0 : Number.NaN;
    return { question, share };
  }
  const [, born, when = ""] =
    /^(?:(Are they a real person born)|Did they die) (.+)\?$/.exec(question) ?? [];
  const span = yearsOf(when);
  if (!span) return undefined;
  const isWithin = (year: number) => Number(year >= span[0] && year <= span[1]);
  if (born) return { question, share: (item) => isWithin(item.born ?? Number.NaN) };
  return { question, share: ({ died }) => (died === undefined ? Number.NaN : isWithin(died)) };
}

/**
 * Reads "were they born before 1960", "did they die young" and "are they over 40". `alive` holds
 * for a real person who is alive. Of anyone with no year of birth, nothing follows.
 */
export function readLife(clause: string, alive: Claim, thisYear?: number): Meaning | undefined {
  const [, verb, when = ""] =
    /^(?:(?:is|does|did) it )?(?:a real person )?(born|die|alive|live|around|from) (.+)$/.exec(
      clause,
    ) ?? [];
  const years = yearsOf(when, thisYear);
  // To be "from the 80s" is to have been famous then, which the deck does not know.
  if (years && verb === "from" && years[1] - years[0] < 99) return undefined;
  if (years && verb === "born") return dated(bornIn(years), bornIn(years));
  if (years && verb === "die") return dated(all(not(alive), diedIn(years)), diedIn(years));
  if (years) {
    const [early, late] = [bornIn([-Infinity, years[1]]), diedIn([years[0], Infinity])];
    if (years[0] === -Infinity) return dated(early, early);
    const claim = years[1] === Infinity ? any(alive, late) : all(early, any(alive, late));
    return dated(claim, years[1] === Infinity ? late : early);
  }
  return readLifespan(clause, alive, thisYear) ?? readAge(clause, alive, thisYear);
}

function readLifespan(clause: string, alive: Claim, thisYear = 0): Meaning | undefined {
  const [, short, typed = `${YOUNG}`] =
    /^did it (?:(die)(?: young$| before| under)|live (?:to be|to|past|beyond|over|until))(?: the age of| age)?(?: (\w+))?$/.exec(
      clause,
    ) ?? ["", "", ""];
  const age = numberOf(typed);
  if (!(age <= LONGEST_LIFE)) return undefined;
  const early = `Did they die before the age of ${age}?`;
  if (short) return dated(all(not(alive), early), early);
  const reached = any(bornIn([-Infinity, thisYear - age - 1]), null);
  return dated(any(all(not(alive), not(early)), all(alive, reached)), early);
}

/** Only the living have an age. */
function readAge(clause: string, alive: Claim, thisYear?: number): Meaning | undefined {
  const ages = agesOf(clause);
  if (!ages || thisYear === undefined) return undefined;
  // Someone born 40 years ago may not have had this year's birthday.
  const sure: Span = [thisYear - ages[1], thisYear - ages[0] - 1];
  const possible = bornIn([sure[0] - 1, sure[1] + 1]);
  const enough = sure[0] <= sure[1] ? [all(alive, bornIn(sure))] : [];
  const needed = not(all(alive, DATED, not(possible)));
  return {
    claim: between(enough, [needed]),
    fact: enough.length > 0 ? bornIn(sure) : possible,
    scope: DATED,
  };
}

function dated(claim: Claim, fact: string): Meaning {
  return { claim: any(all(DATED, claim), all(not(DATED), null)), fact, scope: DATED };
}

function bornIn(span: Span): string {
  return `Are they a real person born ${wordsForYears(span)}?`;
}

function diedIn(span: Span): string {
  return `Did they die ${wordsForYears(span)}?`;
}

function wordsForYears([from, to]: Span): string {
  if (from === -Infinity) return `before ${to + 1}`;
  if (to === Infinity) return `after ${from - 1}`;
  return from === to ? `in ${from}` : `between ${from} and ${to}`;
}

function yearsOf(text: string, thisYear = Number.NaN): Span | undefined {
  if (/^before (christ|jesus)$/.test(text)) return [-Infinity, 0];
  const [, edge, way] = /^(?:in )?(\d{4}) or (later|after|earlier|before)$/.exec(text) ?? [];
  if (edge) return /later|after/.test(way ?? "") ? [+edge, Infinity] : [-Infinity, +edge];
  const ago = /^(?:over|more than|at least) (?:an? )?(\w+) years ago$/.exec(text)?.[1];
  const [, side, when = ""] = ago
    ? ["", "before", `${thisYear - numberOf(ago)}`]
    : (/^(?:(before|after|in|during|between) |(?=the ))(?:the )?(?:year )?(.+)$/.exec(text) ?? []);
  const [, start, isSpan, end] = /^(\d{3,4}|\d0(?=s)|1$)(s)?(?: and (\d{3,4}))?$/.exec(when) ?? [];
  const century = /^(\d\d?)(?:st|nd|rd|th) century$/.exec(when)?.[1];
  if (!start && !century) return undefined;
  const first = century ? (Number(century) - 1) * 100 : Number(start);
  const from = start?.length === 2 ? 1900 + first : first;
  const years = century || (isSpan && from % 100 === 0 && from < 2000) ? 100 : isSpan ? 10 : 1;
  const to = end ? Number(end) : from + years - 1;
  if (from > 1 && from <= LONGEST_LIFE) return undefined;
  if (side === "before") return [-Infinity, from - 1];
  return side === "after" ? [to + 1, Infinity] : [from, to];
}

function agesOf(clause: string): Span | undefined {
  const decade = /^is it in (?:their|his|her) (\w+?)(?:s|ies)$/.exec(clause)?.[1] ?? "";
  const tens = numberOf(decade.replace(/t$/, "ty"));
  if (tens % 10 === 0) return [tens, tens + 9];
  const bare = clause.replace(/ (aged|the age of|age|years?|old|of age)\b/g, "");
  const range = /^is it (?:between |from )?(\w+) (?:and |to )?(\w+)$/.exec(bare) ?? [];
  const [from, to] = [numberOf(range[1] ?? ""), numberOf(range[2] ?? "")];
  if (from < to && to <= LONGEST_LIFE) return [from, to];
  const [, older, younger, atMost, typed = ""] =
    /^is it (?:(over|older than|above|more than|at least) |(under|younger than|below|less than) |(at most) )?(\w+)$/.exec(
      bare,
    ) ?? [];
  const age = numberOf(typed);
  if (!(age <= LONGEST_LIFE)) return undefined;
  // Most people call anyone who has turned 40 "over 40".
  if (older) return [age, Infinity];
  if (atMost) return [-Infinity, age];
  return younger ? [-Infinity, age - 1] : [age, age];
}
