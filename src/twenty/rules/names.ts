/** Finding the item that a player means by a typed name. */
import { type Deck, type Item, keyOf } from "./deck.ts";
import { placesOf } from "./places.ts";

/** An item, and whether it is surely the one meant. If not, ask the player. */
export interface Match {
  readonly item: Item;
  readonly exact: boolean;
}

/** Plural endings, each with the singular ending that it may stand for. */
const PLURALS: readonly (readonly [RegExp, string])[] = [
  [/(?<=..[^s]|^[^s]{2})s$/, ""],
  [/(?<=..(?:[sxz]|ch|sh|o)|ox)es$/, ""],
  [/(?<=..)ies$/, "y"],
  [/(?<=l|ea|oa|oo|ar|ie)ves$/, "f"],
  [/(?<=i)ves$/, "fe"],
  [/(?<=...[pt])i$/, "us"],
  [/(?<=...)ae$/, "a"],
  [/(?<=(?:^| |dor|tit|field)m|(?:^| |wood)l)ice$/, "ouse"],
  [/geese$/, "goose"],
  [/teeth$/, "tooth"],
  [/feet$/, "foot"],
  [/(?<=\box)en$/, ""],
  [/(?<=child)ren$/, ""],
  [/(?<=^|...|wo)men$/, "man"],
  [/people$/, "person"],
];

const spelled = new WeakMap<Deck, Map<string, Item>>();

/**
 * The item with this name or alias, whatever its case, accents, hyphens, article or number.
 * Failing that, the item with the nearest spelling, if any is near.
 */
export function findItem(deck: Deck, typed: string): Match | undefined {
  // Items may differ in nothing but an accent or a plural, so the very text comes first.
  const same = deck.items[placesOf(deck).rows.get(keyOf(typed)) ?? -1];
  if (same) return { item: same, exact: true };

  const spellings = spellingsOf(deck);
  const forms = formsOf(typed);
  for (const form of forms) {
    const item = spellings.get(form);
    if (item) return { item, exact: hasPlural(item) || isWrittenAs(item, typed) };
  }
  const item = nearest(spellings, forms);
  return item && { item, exact: false };
}

/** A proper name has none: "Adams" is not more than one Adam. "A Labrador" is no proper name. */
function hasPlural({ name, spoken = name }: Item): boolean {
  return /^an? /.test(spoken) || !/(?:^| )\p{Lu}\S*$/u.test(name);
}

function isWrittenAs({ name, aliases }: Item, typed: string): boolean {
  const written = [name, ...aliases].flatMap((text) => formsOf(text, []));
  return formsOf(typed, []).some((form) => written.includes(form));
}

/** Every form of every name. Names outrank aliases, and forms as written outrank derived ones. */
function spellingsOf(deck: Deck): Map<string, Item> {
  const kept = spelled.get(deck);
  if (kept) return kept;
  const named = [
    ...deck.items.map((item) => ({ item, forms: formsOf(item.name) })),
    ...deck.items.flatMap((item) => item.aliases.map((alias) => ({ item, forms: formsOf(alias) }))),
  ];
  const spellings = new Map<string, Item>();
  for (const depth of [1, undefined]) {
    for (const { item, forms } of named) {
      for (const form of forms.slice(0, depth)) if (!spellings.has(form)) spellings.set(form, item);
    }
  }
  spelled.set(deck, spellings);
  return spellings;
}

/** A name without case, accents and spacing; then also without its article, and as a singular. */
function formsOf(name: string, plurals = PLURALS): string[] {
  const plain = keyOf(name)
    .normalize("NFD")
    // Only on Latin letters: in other scripts a mark makes another letter.
    .replace(/(?<=[a-z])\p{M}+|['\u2019"\u201c\u201d]|[.!?]+$/gu, "")
    .replace(/[\p{Pd}_ ]+/gu, " ")
    .trim();
  const bare = plain.replace(/^(?:an?|the) /, "");
  const singulars = plurals
    .filter(([plural]) => plural.test(bare))
    .map(([plural, singular]) => bare.replace(plural, singular));
  return [...new Set([plain, bare, ...singulars])]
    .map((form) => form.replaceAll(" ", ""))
    .filter((form) => form !== "");
}

function nearest(spellings: Map<string, Item>, forms: readonly string[]): Item | undefined {
  let found: Item | undefined;
  let fewest = Number.POSITIVE_INFINITY;
  for (const form of forms) {
    for (const [spelling, item] of spellings) {
      const allowed = Math.min(fewest, slipsAllowed(Math.max(form.length, spelling.length)));
      if (Math.abs(form.length - spelling.length) > allowed) continue;
      const slips = distance(form, spelling, allowed);
      if (slips > allowed) continue;
      if (!found || slips < fewest || item.weight > found.weight) [found, fewest] = [item, slips];
    }
  }
  return found;
}

/** One letter changed in a word of three makes another word, not a slip. */
function slipsAllowed(length: number): number {
  if (length < 4) return 0;
  return length < 7 ? 1 : 2;
}

/** The letters to add, drop, change or swap to make `a` into `b`; past `most`, any larger number. */
function distance(a: string, b: string, most: number): number {
  let older: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        (above[j] as number) + 1,
        (row[j - 1] as number) + 1,
        (above[j - 1] as number) + Number(a[i - 1] !== b[j - 1]),
        isSwap ? (older[j - 2] as number) + 1 : most + 1,
      );
    }
    if (row.every((slips) => slips > most)) return most + 1;
    [older, above] = [above, row];
  }
  return above[b.length] as number;
}
