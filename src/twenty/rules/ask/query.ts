/** A question that the host can answer: one of the deck's, or one about a kind. */
import { at } from "../../../core/lists.ts";
import { withArticle } from "../built-in.ts";
import { type Deck, type Item, keyOf, spokenName } from "../deck.ts";
import { placesOf } from "../places.ts";

/** A question as the host puts it, and how any item answers it. */
export interface Query {
  readonly question: string;
  /** The share of people who would say yes. `NaN` is unknown. */
  share(item: Item): number;
}

/** Kinds that take no article. */
const UNCOUNTED =
  /^some|(ware|wear|ery|equipment|furniture|gear|makeup|bedding|weather|clothes|food|dust|precipitation|entertainment)$/;

const kinds = new WeakMap<Deck, Map<string, Query>>();

/** One of the deck's own questions. */
export function columnQuery(deck: Deck, column: number): Query {
  return { question: at(deck.questions, column), share: (item) => at(item.answers, column) };
}

/** For each kind in the deck, the question "Is it a marsupial?". */
export function kindQueries(deck: Deck): ReadonlyMap<string, Query> {
  const queries = kinds.get(deck) ?? new Map<string, Query>();
  if (kinds.has(deck)) return queries;
  const itemNamed = (name: string) => deck.items[placesOf(deck).rows.get(keyOf(name)) ?? -1];
  const roles = deck.items.map(roleOf).filter((role) => itemNamed(role)?.name === role);
  for (const kind of new Set([...deck.items.flatMap((item) => item.kinds ?? []), ...roles])) {
    const named = itemNamed(kind);
    const common = UNCOUNTED.test(kind) ? kind : withArticle(kind);
    queries.set(kind, {
      question: `Is it ${named?.name === kind ? spokenName(named) : common}?`,
      share: (item) => Number(item.name === kind || isKindOf(item, kind)),
    });
  }
  kinds.set(deck, queries);
  return queries;
}

/** Whether an item comes under a name, as a Labrador comes under "dog". */
export function isKindOf(item: Item, name: string): boolean {
  return item.kinds?.includes(name) || roleOf(item) === name;
}

/** "Egyptian queen who ruled with Caesar" makes someone a queen. */
function roleOf({ about = "" }: Item): string {
  return (
    /(\S+)(?: (?:of|who|whose|in|from|with|that|known|and|on|at)\b|,|$)/.exec(about)?.[1] ?? ""
  );
}
