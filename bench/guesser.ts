/**
 * How often the smart guesser wins, and at what cost in wrong guesses.
 *
 *     npx tsx bench/guesser.ts [DECK...] [--raters FILE FILE...]
 *
 * Each deck meets simulated players. Each rater meets decks made from the other raters.
 */
import { basename } from "node:path";

import { at } from "../src/core/lists.ts";
import { answerFor } from "../src/twenty/rules/answers.ts";
import type { Deck } from "../src/twenty/rules/deck.ts";
import { lessonOf, teach } from "../src/twenty/rules/learning.ts";
import { viewPlain } from "../src/twenty/rules/smart/plain.ts";
import type { Inquiry, Step } from "../src/twenty/rules/steps.ts";
import {
  flipping,
  hesitant,
  loadDeck,
  meanDeck,
  play,
  rater,
  score,
  simulated,
  taughtBy,
} from "./guesser-players.ts";
import { printTable } from "./report.ts";

const ROUNDS = 2000;
/** A rater always answers alike, but the seed varies the questions. */
const SEEDS = 4;
const LESSONS_AN_ITEM = 10;
const NEW_ITEMS = 50;
const MANNERS = {
  "no errors": flipping(0),
  "10% flipped": flipping(0.1),
  "20% flipped": flipping(0.2),
  "hesitant, 4% slips": hesitant(0.04),
  "hesitant, 8% slips": hesitant(0.08),
};

function row(deck: string, player: string, views: readonly Inquiry[]) {
  const { wins, winsInThree, wrong, turns } = score(views);
  return {
    Deck: deck,
    Player: player,
    Rounds: views.length,
    Wins: `${(100 * wins).toFixed(1)}%`,
    "Within 3 guesses": `${(100 * winsInThree).toFixed(1)}%`,
    "Wrong guesses": wrong.toFixed(2),
    Turns: turns.toFixed(2),
  };
}

/** Takes one item out at a time, teaches it in one round, and plays it again with another seed. */
function secondRounds(deck: Deck): Inquiry[] {
  const stride = Math.ceil(deck.items.length / NEW_ITEMS);
  return deck.items.flatMap((item, i) => {
    if (i % stride !== 0 || deck.items.length === 1) return [];
    const without = { ...deck, items: deck.items.toSpliced(i, 1) };
    const player = rater({ ...deck, items: [item] });
    const { steps } = at(play(without, player, `first ${i}`), 0);
    return play(teach(without, [lessonOf(steps, item.name)]), player, `second ${i}`);
  });
}

/** The plain guesser's rounds against a rater, who thinks of each item once. */
function plainRounds(deck: Deck, own: Deck): Inquiry[] {
  return own.items.map(({ name, answers }) => {
    let view = viewPlain({ deck, seed: "" }, []);
    while (view.status === "asking" || view.status === "guessing") {
      const step: Step =
        view.status === "guessing"
          ? { item: view.item, right: view.item === name }
          : {
              question: view.question,
              answer: answerFor(answers[own.questions.indexOf(view.question)] ?? Number.NaN),
            };
      view = viewPlain({ deck, seed: "" }, [...view.steps, step]);
    }
    return view;
  });
}

async function measureDeck(path: string) {
  const deck = await loadDeck(path);
  return [
    ...Object.entries(MANNERS).map(([name, manner]) =>
      row(basename(path), name, play(deck, simulated(deck, manner, ROUNDS), "bench")),
    ),
    row(basename(path), "no errors, item taught once", secondRounds(deck)),
  ];
}

async function measureRaters(paths: readonly string[]) {
  const raters = await Promise.all(paths.map(loadDeck));
  const against = (deckOf: (others: Deck[]) => Deck) =>
    raters.map((own, i) => {
      const others = [...raters.slice(i + 1), ...raters.slice(0, i)];
      return play(deckOf(others), rater(own, SEEDS), `bench ${i}`);
    });
  const pooled = against(meanDeck);
  const rows = [
    ...pooled.map((views, i) => row("the other raters", basename(at(paths, i)), views)),
    row("the other raters", "each rater", pooled.flat()),
    row(
      "the other raters, plain guesser",
      "each rater",
      raters.flatMap((own, i) => plainRounds(meanDeck(raters.toSpliced(i, 1)), own)),
    ),
    row("one other rater", "each rater", against((others) => at(others, 0)).flat()),
  ];
  if (raters.length < 3) return rows;
  const taught = against((others) => taughtBy(at(others, 0), others.slice(1), LESSONS_AN_ITEM));
  return [...rows, row("one rater, taught by the rest", "each rater", taught.flat())];
}

const args = process.argv.slice(2);
const split = args.includes("--raters") ? args.indexOf("--raters") : args.length;
const [decks, raters] = [args.slice(0, split), args.slice(split + 1)];
if (raters.length === 1 || decks.length + raters.length === 0) {
  console.error("Usage: npx tsx bench/guesser.ts [DECK...] [--raters FILE FILE...]");
  process.exit(2);
}
for (const path of decks) printTable(await measureDeck(path));
if (raters.length > 0) printTable(await measureRaters(raters));
