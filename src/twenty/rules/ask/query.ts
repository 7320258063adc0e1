/** A question that the host can answer: one of the deck's, or one about a kind or a stored value. */
import { at } from "../../../core/lists.ts";
import { withArticle } from "../built-in.ts";
import { type Deck, type Item, spokenName } from "../deck.ts";
import { shareWithin, type Trait, type TraitValue, valueQuestion } from "../traits.ts";

/** A question as the host puts it, and how any item answers it. */
export interface Query {
  readonly question: string;
  /** The share of people who would say yes. `NaN` is unknown. */
  share(item: Item): number;
}

/** Kinds that take no article. */
const UNCOUNTED =
  /^some|(ware|wear|ery|equipment|furniture|gear|makeup|bedding|weather|clothes|food|dust|precipitation|entertainment)$/;

/** The share that is answered with "probably not". */
const DOUBTFUL = 0.35;

const kinds = new WeakMap<Deck, Map<string, Query>>();

/** One of the deck's own questions. */
export function columnQuery(deck: Deck, column: number): Query {
  return { question: at(deck.questions, column), share: (item) => at(item.answers, column) };
}

/** For each item and each group in the deck, by its name, the question "Is it a marsupial?". */
export function kindQueries(deck: Deck): ReadonlyMap<string, Query> {
  const queries = kinds.get(deck) ?? new Map<string, Query>();
  if (kinds.has(deck)) return queries;
  const isOfPeople = deck.items.some(({ born }) => born !== undefined);
  const add = (kind: string, spoken: string) => {
    const isCommon = /^an? /.test(spoken) || UNCOUNTED.test(kind);
    queries.set(kind, {
      question: `Is it ${spoken}?`,
      share(item) {
        if (item.name === kind || isKindOf(item, kind)) return 1;
        if (!isCommon) return 0;
        // The Eiffel Tower is a tower, but a sea lion is no lion.
        const name = item.name.toLowerCase();
        if (name.endsWith(` ${kind}`) || name.startsWith(`${kind} of `)) return Number.NaN;
        // A person may have many roles, and the deck holds only one or two.
        return isOfPeople && item.about ? DOUBTFUL : 0;
      },
    });
  };
  for (const item of deck.items) add(item.name, spokenName(item));
  for (const kind of deck.items.flatMap((item) => item.kinds ?? []))
    if (!queries.has(kind)) add(kind, UNCOUNTED.test(kind) ? kind : withArticle(kind));
  kinds.set(deck, queries);
  return queries;
}

/** Whether an item comes under a name, as a Labrador comes under "dog". */
export function isKindOf({ kinds, about }: Item, name: string): boolean {
  if (kinds?.includes(name)) return true;
  // "Egyptian queen who ruled with Caesar" makes someone a queen, but "the King of Pop" does not.
  const [roles = ""] = about?.includes(name) ? about.split(AFTER_ROLES) : [];
  return roles.split(/,| and /).some((role) => ` ${role}`.endsWith(` ${name}`));
}

const AFTER_ROLES = / (?:of|who|whose|in|from|with|that|known|on|at|behind|to|for|by) /;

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
