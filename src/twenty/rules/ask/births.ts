/** Questions about dates and ages, which follow only in part from a year of birth. */
import { all, type Claim, not } from "../claim.ts";
import { between, type Meaning } from "./meaning.ts";
import type { Query } from "./query.ts";
import { numberOf } from "./words.ts";

/** A first and a last year, or age. */
type Span = readonly [from: number, to: number];

/** Hardly anyone lives longer than this. */
const LONGEST_LIFE = 105;
/** Hardly anyone in a deck died younger than this. */
const SHORTEST_LIFE = 14;
/** Holds for everyone whose year of birth is known. */
const DATED = bornIn([-Infinity, 9998]);

/** Reads back the wording of a question about a year of birth. */
export function birthQuery(clause: string): Query | undefined {
  const span = yearsOf(/^is it a real person born (.+)$/.exec(clause)?.[1] ?? "");
  if (!span) return undefined;
  const [from, to] = span;
  return {
    question: bornIn(span),
    share: ({ born }) => Number(born !== undefined && born >= from && born <= to),
  };
}

/**
 * Reads "were they born before 1960", "did they die after 2000" and "are they over 40". `alive`
 * holds for a real person who is alive. Of anyone with no year of birth, nothing follows.
 */
export function readDates(clause: string, alive: Claim, thisYear?: number): Meaning | undefined {
  const [, verb, when = ""] =
    /^(?:is|does|did) it (?:a real person )?(born|die|alive|live|around) (.+)$/.exec(clause) ?? [];
  const years = yearsOf(when, thisYear);
  if (years) {
    const [from, to] = years;
    if (verb === "born") return dated(years, [bornIn(years)], []);
    const possible: Span = [from - LONGEST_LIFE, to];
    if (verb !== "die") {
      const living = all(alive, bornIn([-Infinity, to]));
      return dated(possible, [bornIn([from - SHORTEST_LIFE, to]), living], []);
    }
    const sure: Span = [from - SHORTEST_LIFE, to - LONGEST_LIFE];
    const died = sure[0] <= sure[1] ? [all(not(alive), bornIn(sure))] : [];
    return dated(possible, died, [not(alive)]);
  }
  const ages = agesOf(clause);
  if (!ages || thisYear === undefined) return undefined;
  // Someone born 40 years ago may not have had this year's birthday.
  const sure: Span = [thisYear - ages[1], thisYear - ages[0] - 1];
  const possible = bornIn([sure[0] - 1, sure[1] + 1]);
  const enough = sure[0] <= sure[1] ? [all(alive, bornIn(sure))] : [];
  const needed = not(all(alive, DATED, not(possible)));
  return { claim: between(enough, [needed]), fact: enough.length > 0 ? bornIn(sure) : possible };
}

function dated(possible: Span, enough: readonly Claim[], needed: readonly Claim[]): Meaning {
  const fact = bornIn(possible);
  return { claim: between(enough, [not(all(DATED, not(all(fact, ...needed))))]), fact };
}

function bornIn([from, to]: Span): string {
  const within = from === to ? `in ${from}` : `between ${from} and ${to}`;
  const when =
    from === -Infinity ? `before ${to + 1}` : to === Infinity ? `after ${from - 1}` : within;
  return `Are they a real person born ${when}?`;
}

function yearsOf(text: string, thisYear = Number.NaN): Span | undefined {
  const ago = /^(?:over|more than|at least) (?:an? )?(\w+) years ago$/.exec(text)?.[1];
  const [, side, when = ""] = ago
    ? ["", "before", `${thisYear - numberOf(ago)}`]
    : (/^(before|after|in|during|between) (?:the )?(?:year )?(.+)$/.exec(text) ?? []);
  const [, start, isSpan, end] = /^(\d{3,4}|\d0(?=s))(s)?(?: and (\d{3,4}))?$/.exec(when) ?? [];
  const century = /^(\d\d?)(?:st|nd|rd|th) century$/.exec(when)?.[1];
  if (!start && !century) return undefined;
  const first = century ? (Number(century) - 1) * 100 : Number(start);
  const from = start?.length === 2 ? 1900 + first : first;
  const years = century || (isSpan && from % 100 === 0 && from < 2000) ? 100 : isSpan ? 10 : 1;
  const to = end ? Number(end) : from + years - 1;
  if (from <= LONGEST_LIFE) return undefined;
  if (side === "before") return [-Infinity, from - 1];
  return side === "after" ? [to + 1, Infinity] : [from, to];
}

function agesOf(clause: string): Span | undefined {
  const decade = /^is it in (?:their|his|her) (\w+?)(?:s|ies)$/.exec(clause)?.[1] ?? "";
  const tens = numberOf(decade.replace(/t$/, "ty"));
  if (tens % 10 === 0) return [tens, tens + 9];
  const [, older, younger, typed = ""] =
    /^is it (?:aged )?(?:(over|older than|above|more than) |(under|younger than|below|less than) )?(?:the age of |age )?(\w+)(?: years?)?(?: old| of age)?$/.exec(
      clause,
    ) ?? [];
  const age = numberOf(typed);
  if (!(age <= LONGEST_LIFE)) return undefined;
  // Most people call anyone who has turned 40 "over 40".
  if (older) return [age, Infinity];
  return younger ? [-Infinity, age - 1] : [age, age];
}
