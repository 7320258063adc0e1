/** Checking a deck: twins, useless questions, and how long its rounds take. */
import { at } from "../../core/lists.ts";
import { seededRandom } from "../../core/random.ts";
import { quoted } from "../../core/text/phrases.ts";
import { type Deck, type Item, saysYes } from "./deck.ts";
import { columnsOf } from "./smart/columns.ts";
import { viewSmart } from "./smart/round.ts";
import { playOut } from "./smart/self-play.ts";
import type { Answer } from "./steps.ts";

/** What a deck's author should know. */
export interface DeckReport {
  /** Groups of items that no question tells apart. */
  readonly twins: string[][];
  /** `why` is a clause, such as "no item says yes". */
  readonly useless: { question: string; why: string }[];
  /** The mean length of a round against a player who agrees with the deck. A loss counts as 20. */
  readonly turns: number;
  /** The share of those rounds that the guesser won. */
  readonly found: number;
}

/** How many items are tried: as many as the budget of cells allows, within these bounds. */
const [FEWEST_ROUNDS, MOST_ROUNDS] = [24, 300];
const CELL_BUDGET = 30_000_000;

/** Groups of items that are alike once cells are rounded to yes and no, in the deck's order. */
export function findTwins(deck: Deck): string[][] {
  const groups = new Map<string, string[]>();
  const packed = new Uint16Array(Math.ceil(deck.questions.length / 16));
  for (const item of deck.items) {
    packed.fill(0);
    for (let q = 0; q < deck.questions.length; q++) {
      packed[q >> 4] = ((packed[q >> 4] as number) << 1) | Number(saysYes(item, q));
    }
    const row = String.fromCharCode(...packed);
    const group = groups.get(row);
    if (group) group.push(item.name);
    else groups.set(row, [item.name]);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

/** Checks a deck. The same deck always gets the same report. */
export function checkDeck(deck: Deck): DeckReport {
  const views = sampleOf(deck).map((row) => {
    const answerTo = (question: number) => agreeing(at(deck.items, row), question);
    return viewSmart(playOut({ deck, seed: `check/${row}` }, row, answerTo));
  });
  const rounds = Math.max(1, views.length);
  return {
    twins: findTwins(deck),
    useless: findUseless(deck),
    turns: views.reduce((sum, view) => sum + view.turns, 0) / rounds,
    found: views.filter((view) => view.status === "guessed").length / rounds,
  };
}

function findUseless(deck: Deck): DeckReport["useless"] {
  return columnsOf(deck).flatMap(({ splits, original, mirrored }, q) => {
    const question = at(deck.questions, q);
    if (!splits) return [{ question, why: agreement(deck, q) }];
    if (original === q) return [];
    const relation = mirrored ? "is the opposite of" : "has the same answers as";
    return [{ question, why: `it ${relation} ${quoted(at(deck.questions, original))}` }];
  });
}

function agreement({ items }: Deck, q: number): string {
  if (items.every((item) => Number.isNaN(item.answers[q]))) return "no item has an answer";
  return items.some((item) => saysYes(item, q)) ? "no item says no" : "no item says yes";
}

/** One row from each of some equal stretches of the deck: every row, if the deck is small. */
function sampleOf({ items, questions }: Deck): number[] {
  const affordable = Math.floor(CELL_BUDGET / (items.length * questions.length));
  const rounds = Math.min(items.length, MOST_ROUNDS, Math.max(FEWEST_ROUNDS, affordable));
  const offset = seededRandom("check")();
  return Array.from({ length: rounds }, (_, i) =>
    Math.floor(((i + offset) * items.length) / rounds),
  );
}

function agreeing(item: Item, question: number): Answer {
  const cell = at(item.answers, question);
  if (cell > 0.5) return "yes";
  return cell < 0.5 ? "no" : "unknown";
}
