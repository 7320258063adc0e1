/** The roles swapped: the program keeps an item, and the player asks. */
import { best } from "../../../core/lists.ts";
import { pick, seededRandom } from "../../../core/random.ts";
import { answerFor } from "../answers.ts";
import type { Deck, Item } from "../deck.ts";
import type { Answer, Step } from "../steps.ts";
import type { Meaning } from "./meaning.ts";
import { isKindOf, kindQueries, type Query } from "./query.ts";
import { queryNamed } from "./understand.ts";

/** `fair` really picks an item. `greedy` keeps the larger family, as in Hangman. */
export type AskHost = "fair" | "greedy";

/** A step of "You ask". A hint is a question that the host chose. */
export type AskStep = Step & { readonly hint?: boolean };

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

const pools = new WeakMap<Deck, readonly Item[]>();

/** The items that people pick most often. The host keeps to these. */
export function wellKnown(deck: Deck): readonly Item[] {
  const kept = pools.get(deck);
  if (kept) return kept;
  const weights = deck.items.map((item) => item.weight).sort((a, b) => b - a);
  const least = weights[Math.max(FEWEST_WELL_KNOWN, Math.floor(weights.length / 8))] ?? 0;
  const known = deck.items.filter((item) => item.weight >= least);
  const isBroad = ({ name }: Item) =>
    kindQueries(deck).has(name) && known.filter((item) => isKindOf(item, name)).length >= BROAD;
  const pool = known.filter((item) => !isBroad(item));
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

/** The host's reply. It admits a guess only when it has no other candidate. */
export function replyTo({ deck, candidates }: AskRound, { query, item }: Meaning): Step {
  if (item && candidates.every((it) => it === item)) return { item: item.name, right: true };
  if (query) return { question: query.question, answer: answerTo(candidates, query) };
  const others = candidates.filter((it) => it !== item);
  const narrower = others.filter((it) => isKindOf(it, item.name));
  const kind = narrower.length > others.length / 2 && kindQueries(deck).get(item.name);
  return kind ? { question: kind.question, answer: "yes" } : { item: item.name, right: false };
}

/** The step in which this was asked before, if any. */
export function earlierStep({ deck, steps }: AskRound, { query, item }: Meaning): Step | undefined {
  const question = (query ?? kindQueries(deck).get(item.name))?.question ?? "";
  return steps.find((step) =>
    "item" in step ? !query && step.item === item.name : step.question === question,
  );
}

/** Tells whether an item could have given a step's answer. */
export function fitsStep(deck: Deck, step: Step): (item: Item) => boolean {
  if ("item" in step) {
    return (item) =>
      step.right ? item.name === step.item : item.name !== step.item && !isKindOf(item, step.item);
  }
  const query = queryNamed(deck, step.question);
  return (item) => !query || sideOf(answerFor(query.share(item))) === sideOf(step.answer);
}

function answerTo(candidates: readonly Item[], { share }: Query): Answer {
  const families = ["no", "yes", "unknown"].map((side) =>
    candidates.filter((item) => sideOf(answerFor(share(item))) === side),
  );
  const family = best(families, ({ length }) => [length]);
  return answerFor(family.reduce((sum, item) => sum + share(item), 0) / family.length);
}

function sideOf(answer: Answer): Answer {
  return answer === "probably" ? "yes" : answer === "probably not" ? "no" : answer;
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
