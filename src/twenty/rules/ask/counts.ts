/** Questions that are worked out from a number of legs or wheels. */
import type { Deck } from "../deck.ts";
import type { Query } from "./query.ts";
import { numberOf } from "./words.ts";

/** A question about a number, and the parts that it counts. */
export interface Count extends Query {
  readonly parts: "legs" | "wheels";
  /** Whether the answer is yes for something that has none. */
  readonly allowsNone: boolean;
}

const COUNT =
  /^(?:does|do|has|can) it (?:have got|have|got|\w+ on) (?:just |only |exactly )?(?:(more than|over)|(fewer than|less than|under)|(at least)|(at most))? ?(\w+) (?:(or more) |(or fewer|or less) )?(leg|wheel)s?$/;

/** Reads "does it have more than 2 wheels" and its like. It reads its own wording back, too. */
export function countQuery(deck: Deck, clause: string): Count | undefined {
  const [, more, fewer, atLeast, atMost, typed = "", orMore, orFewer, part] =
    COUNT.exec(clause.replace(/^is it (?:an? )?(\w+) (leg|wheel)g?ed$/, "does it have $1 $2s")) ??
    [];
  const parts = part === "leg" ? "legs" : "wheels";
  const mark = numberOf(typed) + (atMost || orFewer ? 1 : 0) - (atLeast || orMore ? 1 : 0);
  if (!(mark >= 0) || deck.items.every((item) => item[parts] === undefined)) return undefined;
  const sign = more || atLeast || orMore ? 1 : fewer || atMost || orFewer ? -1 : 0;
  const than = ["fewer than ", "exactly ", "more than "][sign + 1];
  return {
    question: `Does it have ${than}${mark} ${mark === 1 ? part : parts}?`,
    parts,
    allowsNone: Math.sign(0 - mark) === sign,
    share: ({ [parts]: count }) =>
      count === undefined ? Number.NaN : Number(Math.sign(count - mark) === sign),
  };
}
