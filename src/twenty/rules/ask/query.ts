/** A question that the host can answer: one of the deck's, or one about a stored value. */
import { at } from "../../../core/lists.ts";
import type { Deck, Item } from "../deck.ts";
import { shareWithin, type Trait, type TraitValue, valueQuestion } from "../traits.ts";

/** A question as the host puts it, and how any item answers it. */
export interface Query {
  readonly question: string;
  /** The share of people who would say yes. `NaN` is unknown. */
  share(item: Item): number;
}

/** One of the deck's own questions. */
export function columnQuery(deck: Deck, column: number): Query {
  return { question: at(deck.questions, column), share: (item) => at(item.answers, column) };
}

/** For each stored value, "Are they from Spain?" and "Are they from Spain alone?". */
export function valueQueries({ traits = [] }: Deck): Query[] {
  return traits.flatMap((trait) =>
    trait.values.flatMap((value) => [false, true].map((only) => valueQuery(trait, value, only))),
  );
}

function valueQuery(trait: Trait, { name, within }: TraitValue, isOnly: boolean): Query {
  return {
    question: valueQuestion(trait, name, isOnly),
    share(item) {
      const held = item.traits?.[trait.name] ?? {};
      const share = shareWithin(trait, held, [name]);
      // Someone known only to be from Africa may be from Nigeria.
      if (share === 0 && within.some((wider) => (held[wider] ?? 0) > 0.5)) return Number.NaN;
      const isOutside = (value: string) => shareWithin(trait, { [value]: 1 }, [name]) === 0;
      return isOnly && Object.keys(held).some(isOutside) ? 0 : share;
    },
  };
}
