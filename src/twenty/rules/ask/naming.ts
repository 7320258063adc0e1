/** Finds the item or the kind that "is it ..." names. */
import type { Deck, Item } from "../deck.ts";
import { findItem } from "../names.ts";
import { isKindOf, kindQueries } from "./kinds.ts";
import type { Meaning } from "./meaning.ts";
import { type Phrase, phraseOf } from "./phrase.ts";
import { isSlip } from "./slips.ts";
import { wordsOf } from "./words.ts";

const OPENING =
  /^(?:is it )?(?:(?:maybe|perhaps|just|actually|like|called|really) )*(?:(?:an? |some |any )?(?:kind|type|sort|breed|species|form|pair) of )?/;

const grouped = new WeakMap<Deck, ReturnType<typeof groupsOf>>();
const squashed = new WeakMap<Deck, Map<string, Item>>();

/** The part of a clause that may be a name. */
export function namePart(clause: string): string {
  return clause.replace(OPENING, "");
}

/** The item that has this name or alias, whatever its dots and spaces. */
export function itemCalled(deck: Deck, name: string): Item | undefined {
  const found = findItem(deck, name);
  if (found?.exact) return isMisnamed(found.item, name) ? undefined : found.item;
  if (!squashed.has(deck)) {
    const pairs = deck.items.flatMap((item) => namesOf(item).map((it) => [it, item] as const));
    squashed.set(deck, new Map(pairs));
  }
  return name === "" ? undefined : squashed.get(deck)?.get(squash(name));
}

/** A guess is also the question whether the host's item is of that kind. */
export function guessOf(deck: Deck, { name }: Item): Meaning {
  return { claim: kindQueries(deck).get(name)?.question ?? null, item: name };
}

/** The item whose name this surely is, mistyped. */
export function itemMistyped(deck: Deck, name: string): Item | undefined {
  // "Taylor" is part of a name, so it is no slip for "tailor".
  const item = holdersOf(deck, name).length === 0 ? findItem(deck, name)?.item : undefined;
  const typed = squash(name);
  return item && namesOf(item).some((meant) => meant.length > 4 && isSlip(typed, meant))
    ? item
    : undefined;
}

/** Items that a name may mean: one that is spelled nearly so, or that shares its last word. */
export function itemsNear(deck: Deck, name: string): Item[] {
  const bare = name.replace(/^(an?|the) /, "");
  const spelled = findItem(deck, name)?.item;
  const holders = holdersOf(deck, name).sort((a, b) => b.weight - a.weight);
  const last = /^(an?|the) \S+ (\S+)$/.exec(name)?.[2];
  const head = last === undefined ? undefined : itemCalled(deck, last);
  // "Real" is one letter from "seal", but a slip seldom falls on the first letter.
  const isLikely = spelled && squash(spelled.name)[0] === bare[0];
  const near = [itemCalled(deck, name), ...holders.slice(0, 2), isLikely && spelled, head];
  return [...new Set(near.filter((item) => !!item))];
}

/** The group that a phrase names. "An appliance" finds "household appliance". */
export function kindCalled(deck: Deck, phrase: Phrase): string | undefined {
  if (!phrase.isNaming || !["kind", "plain"].includes(phrase.bearing)) return undefined;
  if (phrase.narrowing.some((word) => word !== "known")) return undefined;
  const noun = phrase.shades.filter((shade) => !phrase.terms.includes(shade));
  const [wanted, groups] = [[...phrase.terms, ...noun].join(), groupsOf(deck)];
  const same = groups.find(({ whole }) => whole === wanted);
  const narrower = groups.filter(({ last }) => last === wanted).map(({ kind }) => kind);
  const holds = (kind: string) => (item: Item) =>
    isKindOf(item, kind) || !narrower.some((other) => isKindOf(item, other));
  const widest =
    narrower.length > 1 ? narrower.find((it) => deck.items.every(holds(it))) : undefined;
  return same?.kind ?? widest;
}

/** Each kind, with the terms of its whole name and of its last word. */
function groupsOf(deck: Deck): readonly { kind: string; whole: string; last: string }[] {
  const keyOf = (name: string) => {
    const { terms, shades } = phraseOf(wordsOf(name));
    return [...new Set([...terms, ...shades])].join();
  };
  const groups =
    grouped.get(deck) ??
    [...new Set(deck.items.flatMap((item) => item.kinds ?? []))].map((kind) => ({
      kind,
      whole: keyOf(kind),
      last: keyOf(kind.replace(/.* /, "")),
    }));
  grouped.set(deck, groups);
  return groups;
}

/** "A prince" is not Prince, nor "a rock" The Rock, nor "a mother" your mother. */
function isMisnamed({ about, aliases, spoken = "" }: Item, name: string): boolean {
  const noun = /^an? (.+)/.exec(name)?.[1];
  if (noun === undefined || /^an? /.test(spoken)) return false;
  if (spoken.startsWith("your ")) return true;
  const isWord = /^\p{Lu}\p{Ll}+$/u.test(spoken) && noun === spoken.toLowerCase();
  return (
    about !== undefined && (isWord || aliases.some((it) => it.toLowerCase() === `the ${noun}`))
  );
}

function holdersOf(deck: Deck, name: string): Item[] {
  const words = ` ${name.replace(/^(an?|the) /, "")} `;
  return deck.items.filter((item) => ` ${item.name.toLowerCase()} `.includes(words));
}

function namesOf({ name, aliases }: Item): string[] {
  return [name, ...aliases].map(squash);
}

function squash(name: string): string {
  return wordsOf(name)
    .replace(/^(an?|the) /, "")
    .replaceAll(" ", "");
}
