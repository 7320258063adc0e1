/** The roles swapped: the program keeps an item, and the player asks. */
import { best } from "../../../core/lists.ts";
import { pick, seededRandom } from "../../../core/random.ts";
import type { Deck, Item } from "../deck.ts";
import { isKindOf } from "./kinds.ts";
import type { Meaning } from "./meaning.ts";
import { type AskStep, fitsStep, replyFor, toldBy } from "./reply.ts";

/** `fair` really picks an item. `greedy` keeps the larger family, as in Hangman. */
export type AskHost = "fair" | "greedy";

/** What decides a round. */
export interface AskRecord {
  readonly deck: Deck;
  readonly host: AskHost;
  readonly seed: string;
  readonly steps: readonly AskStep[];
  /** The fair host's item. Without it, the host picks one that fits the steps. */
  readonly item?: string;
}

/** A round, secrets included. */
export interface AskRound extends AskRecord {
  /** The well-known items that fit every answer. The player could work these out. */
  readonly plausible: readonly Item[];
  /** The items that the host may still claim. A fair host has only one. */
  readonly candidates: readonly Item[];
}

/** The host chooses among an eighth of the deck, but among no fewer items than this. */
const FEWEST_WELL_KNOWN = 100;
/** An item with so many well-known kinds, such as "food", would make a dull secret. */
const BROAD = 6;
/** The host could not answer truly about the player's own mother. */
const UNKNOWABLE = "someone you know";

const pools = new WeakMap<Deck, readonly Item[]>();

/** The items that people pick most often. The host keeps to these. */
export function wellKnown(deck: Deck): readonly Item[] {
  const kept = pools.get(deck);
  if (kept) return kept;
  const weights = deck.items.map((item) => item.weight).sort((a, b) => b - a);
  const least = weights[Math.max(FEWEST_WELL_KNOWN, Math.floor(weights.length / 8))] ?? 0;
  const known = deck.items.filter((item) => item.weight >= least);
  const kinds = new Set(known.flatMap((item) => item.kinds ?? []));
  const isBroad = ({ name }: Item) =>
    kinds.has(name) && known.filter((item) => isKindOf(item, name)).length >= BROAD;
  const pool = known.filter((item) => !isBroad(item) && !isKindOf(item, UNKNOWABLE));
  pools.set(deck, pool);
  return pool;
}

/** Starts a round, or takes one up. Recorded answers stand, even if the deck has changed since. */
export function openRound(record: AskRecord): AskRound {
  const { deck, host, seed, steps } = record;
  const tests = steps.map((step) => fitsStep(deck, step));
  const misfits = (item: Item) => tests.filter((fits) => !fits(item)).length;
  const won = steps.find((step) => "item" in step && step.right);
  const name = won && "item" in won ? won.item : record.item;
  const kept = deck.items.find((item) => item.name === name);
  // A friend may have chosen any item of the deck.
  const pool = kept && !wellKnown(deck).includes(kept) ? deck.items : wellKnown(deck);
  const fitting = pool.filter((item) => tests.every((fits) => fits(item)));
  const plausible = fitting.length > 0 ? fitting : withFewest(deck.items, misfits);
  if (host === "greedy") return { ...record, plausible, candidates: kept ? [kept] : plausible };
  const drawn = kept ?? drawByWeight(wellKnown(deck), seed);
  const item = kept ?? (plausible.includes(drawn) ? drawn : drawByWeight(plausible, seed));
  return { ...record, item: item.name, plausible, candidates: [item] };
}

/** The item that the host would show now. */
export function claimedItem({ candidates, seed }: AskRound): Item {
  return drawByWeight(candidates, seed);
}

/** The host's reply: the one that most candidates would give. It admits a guess only if it must. */
export function replyTo({ deck, candidates }: AskRound, text: string, meaning: Meaning): AskStep {
  const families = new Map<string, { step: AskStep; size: number }>();
  for (const item of candidates) {
    const step = replyFor(deck, item, text, meaning);
    families.set(toldBy(step), { step, size: 1 + (families.get(toldBy(step))?.size ?? 0) });
  }
  const isWin = (step: AskStep) => "item" in step && step.right;
  return best([...families.values()], ({ step, size }) => [
    Number(!isWin(step)),
    size,
    Number(step.asked?.yours === "no"),
  ]).step;
}

function withFewest(items: readonly Item[], count: (item: Item) => number): Item[] {
  const counts = items.map(count);
  const fewest = counts.reduce((least, next) => Math.min(least, next), Infinity);
  return items.filter((_, row) => counts[row] === fewest);
}

function drawByWeight(items: readonly Item[], seed: string): Item {
  const random = seededRandom(`${seed}/item`);
  let left = random() * items.reduce((sum, item) => sum + item.weight, 0);
  for (const item of items) {
    left -= item.weight;
    if (left < 0) return item;
  }
  return pick(items, random);
}
