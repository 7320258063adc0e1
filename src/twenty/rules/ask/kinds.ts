/** Questions about what kind of thing an item is. The tree gives each item only one place. */
import { at } from "../../../core/lists.ts";
import { withArticle } from "../built-in.ts";
import { type Deck, type Item, spokenName } from "../deck.ts";
import type { Query } from "./query.ts";

/** Kinds that take no article. */
const UNCOUNTED =
  /^some|(ware|wear|ery|equipment|furniture|gear|makeup|bedding|weather|clothes|food|dust|precipitation|entertainment)$/;
const AFTER_ROLES = / (?:of|who|whose|in|from|with|that|known|on|at|behind|to|for|by) /;

/** The share that is answered with "probably not". */
const DOUBTFUL = 0.35;
/** A hallmark of a kind is a fact that holds for this share of its members. */
const NEARLY_ALL = 0.9;
/** A fact marks out a line of work if it holds for less than this share of the deck. */
const FEW = 0.1;

const kinds = new WeakMap<Deck, Map<string, Query>>();

/** For each item and each group in the deck, by its name, the question "Is it a marsupial?". */
export function kindQueries(deck: Deck): ReadonlyMap<string, Query> {
  const queries = kinds.get(deck) ?? new Map<string, Query>();
  if (kinds.has(deck)) return queries;
  const isOfPeople = deck.items.some(({ born }) => born !== undefined);
  const add = (kind: string, spoken: string) => {
    const isCommon = /^an? /.test(spoken) || UNCOUNTED.test(kind);
    let shareOutside: Query["share"] | undefined;
    queries.set(kind, {
      question: `Is it ${spoken}?`,
      share(item) {
        if (item.name === kind || isKindOf(item, kind)) return 1;
        // The Eiffel Tower is a tower, but a sea lion is no lion.
        const name = item.name.toLowerCase();
        if (isCommon && (name.endsWith(` ${kind}`) || name.startsWith(`${kind} of `)))
          return Number.NaN;
        if (isOfPeople && !isCommon) return 0;
        shareOutside ??= (isOfPeople ? outsideRole : outsideGroup)(deck, kind);
        return shareOutside(item);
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

/**
 * Groups under one parent exclude each other, as apes and monkeys do. Across branches they need
 * not: chalk is filed under stationery, yet is a rock. There a no needs a hallmark to be missing.
 */
function outsideGroup(deck: Deck, kind: string): Query["share"] {
  const members = deck.items.filter((item) => item.kinds?.includes(kind));
  const line = members[0]?.kinds;
  if (!line) return () => 0;
  const parent = line[line.indexOf(kind) + 1];
  const hallmarks = columnsHeldBy(deck, members, (share) => share >= NEARLY_ALL);
  return ({ name, kinds = [], answers }) => {
    const isRival = parent !== undefined && [name, ...kinds].includes(parent);
    return isRival || hallmarks.some((column) => at(answers, column) < DOUBTFUL) ? 0 : Number.NaN;
  };
}

/** A person may have many roles, and the deck holds one or two. Anyone in medicine may be a nurse. */
function outsideRole(deck: Deck, role: string): Query["share"] {
  const members = deck.items.filter((item) => item.name === role || item.kinds?.includes(role));
  const rare = columnsHeldBy(deck, deck.items, (share) => share < FEW);
  const hallmarks = columnsHeldBy(deck, members, (share) => share >= NEARLY_ALL);
  const field = hallmarks.filter((column) => rare.includes(column));
  return ({ about, answers }) => {
    if (!about) return 0;
    return field.some((column) => at(answers, column) > DOUBTFUL) ? Number.NaN : DOUBTFUL;
  };
}

/** The questions to which a wanted share of some items say yes. */
function columnsHeldBy(
  { questions }: Deck,
  items: readonly Item[],
  isWanted: (share: number) => boolean,
): number[] {
  const yeses = (column: number) => items.filter((it) => at(it.answers, column) > 0.5).length;
  return [...questions.keys()].filter((column) => isWanted(yeses(column) / items.length));
}
