/** Questions that are worked out from a person's year of birth. */
import type { Deck } from "../deck.ts";
import type { Query } from "./query.ts";

/** Reads "were they born before 1960", and "are they over 40" if the year is known. */
export function birthQuery(deck: Deck, clause: string, thisYear?: number): Query | undefined {
  if (deck.items.every((item) => item.born === undefined)) return undefined;
  const [from, to] = birthYears(clause.replace(/^is it /, ""), thisYear) ?? [];
  if (from === undefined || to === undefined) return undefined;
  const within = from === to ? `in ${from}` : `between ${from} and ${to}`;
  const when =
    from === -Infinity ? `before ${to + 1}` : to === Infinity ? `after ${from - 1}` : within;
  return {
    question: `Are they a real person born ${when}?`,
    share: ({ born }) => Number(born !== undefined && born >= from && born <= to),
  };
}

function birthYears(text: string, thisYear: number | undefined): [number, number] | undefined {
  const born = /^(?:a real person )?born (before|after|in|between) (?:the )?(?:year )?(.+)$/.exec(
    text,
  );
  const [, side, when = ""] = born ?? [];
  const [, start, isSpan, end] = /^(\d{2,4})(s)?(?: and (\d{4}))?$/.exec(when) ?? [];
  const century = /^(\d\d?)(?:st|nd|rd|th) century$/.exec(when)?.[1];
  if (start?.length === 2 && !isSpan) return undefined;
  if (start || century) {
    const first = century
      ? (Number(century) - 1) * 100
      : Number(start?.padStart(4, start.length === 2 ? "19" : "0"));
    const span = century || (isSpan && first % 100 === 0 && first < 2000) ? 99 : isSpan ? 9 : 0;
    const last = end ? Number(end) : first + span;
    return side === "before"
      ? [-Infinity, first - 1]
      : side === "after"
        ? [last + 1, Infinity]
        : [first, last];
  }
  if (thisYear === undefined) return undefined;
  const [, older, , age] =
    /^(?:(over|older than|above|more than)|(under|younger than|below|less than)) (?:the age of |age )?(\d\d?)(?: years?)?(?: old| of age)?$/.exec(
      text,
    ) ?? [];
  if (age)
    return older ? [-Infinity, thisYear - Number(age) - 1] : [thisYear - Number(age) + 1, Infinity];
  const decade = /^in (?:their|his|her) (\d0)s$/.exec(text)?.[1];
  return decade ? [thisYear - Number(decade) - 9, thisYear - Number(decade)] : undefined;
}
