/** The roles swapped: the program keeps an item, and the player asks. */
import { accept, type Result, reject } from "../errors.ts";
import { at, best } from "../lists.ts";
import { pick, seededRandom } from "../random.ts";
import { quoted } from "../text/phrases.ts";
import { answerFor } from "./answers.ts";
import { type Deck, type Item, keyOf, saysYes } from "./deck.ts";
import { findItem } from "./names.ts";
import { type Step, TURNS } from "./smart/round.ts";

/** `fair` really picks an item. `greedy` keeps the larger family, as in Hangman. */
export const ASK_HOSTS = ["fair", "greedy"] as const;

/** What decides a round, apart from the player's moves. */
export interface AskSettings {
  readonly deck: Deck;
  readonly host: (typeof ASK_HOSTS)[number];
  readonly seed: string;
}

/** A round, secrets included. */
export interface AskRound extends AskSettings {
  /** The items that the host may still claim. A fair host has only one. */
  readonly candidates: readonly Item[];
  readonly steps: readonly Step[];
  readonly gaveUp: boolean;
}

/** What the player may see. */
export interface AskView {
  readonly status: "playing" | "won" | "lost";
  readonly steps: readonly Step[];
  readonly turnsLeft: number;
  /** The item, once the round is over. */
  readonly item?: string;
}

/** Starts a round. */
export function startAsk(settings: AskSettings): AskRound {
  const { deck, host, seed } = settings;
  const candidates = host === "fair" ? [drawByWeight(deck.items, seed)] : deck.items;
  return { ...settings, candidates, steps: [], gaveUp: false };
}

/** Strips a round of its secrets. */
export function viewAsk({ steps, candidates, seed, gaveUp }: AskRound): AskView {
  const view = { steps, turnsLeft: TURNS - steps.length };
  const won = steps.some((step) => "right" in step && step.right);
  if (!won && !gaveUp && view.turnsLeft > 0) return { ...view, status: "playing" };
  return { ...view, status: won ? "won" : "lost", item: drawByWeight(candidates, seed).name };
}

/** Asks one of the deck's questions, by its text. */
export function askQuestion(round: AskRound, question: string): Result<AskRound> {
  if (viewAsk(round).status !== "playing") return reject("over", "The round is over.");
  const column = round.deck.questions.findIndex((text) => keyOf(text) === keyOf(question));
  if (column < 0) return reject("unknown", `${quoted(question)} is not a question of this deck.`);
  const text = at(round.deck.questions, column);
  if (wasAsked(round, text)) return reject("repeated", "You have already asked that.");
  const cell = (item: Item) => at(item.answers, column);
  const familyOf = (item: Item) => (Number.isNaN(cell(item)) ? "unknown" : saysYes(item, column));
  const families = [false, true, "unknown"].map((key) =>
    round.candidates.filter((item) => familyOf(item) === key),
  );
  const candidates = best(families, (family) => [family.length]);
  const share = candidates.reduce((sum, item) => sum + cell(item), 0) / candidates.length;
  return accept({
    ...round,
    candidates,
    steps: [...round.steps, { question: text, answer: answerFor(share) }],
  });
}

/** Guesses an item by name. The host denies it while it has any other candidate. */
export function guessItem(round: AskRound, typed: string): Result<AskRound> {
  if (viewAsk(round).status !== "playing") return reject("over", "The round is over.");
  const found = findItem(round.deck, typed);
  if (!found?.exact) {
    const advice = found ? `Did you mean ${quoted(found.item.name)}?` : "That costs no turn.";
    return reject("unknown", `${quoted(typed.trim())} is not in the deck. ${advice}`);
  }
  const { name } = found.item;
  if (round.steps.some((step) => "item" in step && step.item === name)) {
    return reject("repeated", `You have already guessed ${quoted(name)}.`);
  }
  const others = round.candidates.filter((item) => item !== found.item);
  const right = others.length === 0;
  return accept({
    ...round,
    candidates: right ? round.candidates : others,
    steps: [...round.steps, { item: name, right }],
  });
}

/** Ends the round as a loss. */
export function giveUp(round: AskRound): AskRound {
  return { ...round, gaveUp: true };
}

/** The unasked questions that share the most with a few typed words. No words give them all. */
export function findQuestions(round: AskRound, typed: string): string[] {
  const open = round.deck.questions.filter((question) => !wasAsked(round, question));
  const wanted = stemsOf(typed);
  if (wanted.length === 0) return open;
  const stems = open.map(stemsOf);
  const scores = open.map(() => 0);
  for (const word of wanted.filter((word) => !/^(an?|the)$/.test(word))) {
    const holders = [...open.keys()].filter((i) =>
      at(stems, i).some((stem) => stem.startsWith(word)),
    );
    // A word that most questions hold ("does", "it") says nothing of which one is meant.
    if (open.length > 8 && holders.length > open.length / 6) continue;
    for (const i of holders)
      scores[i] =
        at(scores, i) +
        (at(stems, i).includes(word) ? 1 : 0.7) * Math.log(1 + open.length / holders.length);
  }
  const top = Math.max(...scores);
  const exact = (i: number) => Number(at(stems, i).join() === wanted.join());
  return [...open.keys()]
    .filter((i) => at(scores, i) > top / 2 || exact(i))
    .sort(
      (a, b) =>
        exact(b) - exact(a) ||
        at(scores, b) - at(scores, a) ||
        at(stems, a).length - at(stems, b).length,
    )
    .map((i) => at(open, i));
}

/** The item that a typed guess names, with or without "is it" around it. */
export function findGuess(round: AskRound, typed: string): ReturnType<typeof findItem> {
  return findItem(round.deck, typed.replace(/^\s*is it |\?\s*$/gi, ""));
}

function stemsOf(text: string): string[] {
  const words = keyOf(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.map((word) => word.replace(/(?<=...)(ing|s)$/, "").replace(/(?<=..)(.)\1$/, "$1"));
}

function wasAsked({ steps }: AskRound, question: string): boolean {
  return steps.some((step) => "question" in step && step.question === question);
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
