/**
 * How often the guesser wins on a built-in deck, against the answers that people gave in a study.
 *
 *     npx tsx bench/guesser-ratings.ts animals ratings-animals.csv
 *     npx tsx bench/guesser-ratings.ts things ratings-things.csv
 *
 * The deck plays with all of its items, on only the questions that were rated.
 */
import { DECKS } from "../src/twenty/rules/built-in.ts";
import { findItem } from "../src/twenty/rules/names.ts";
import { type Inquiry, TURNS } from "../src/twenty/rules/steps.ts";
import { loadDeck, play, score } from "./guesser-players.ts";
import { matchRatings, readRatings } from "./guesser-raters.ts";
import { printTable } from "./report.ts";

/** A rater always answers alike, but the seed varies the questions. */
const SEEDS = ["a", "b", "c", "d"];
const LATE_TURNS = 10;

const [name, path] = process.argv.slice(2);
if (!name || !path) {
  console.error("Usage: npx tsx bench/guesser-ratings.ts DECK RATINGS.csv");
  process.exit(2);
}
const [whole, ratings] = [await loadDeck(name), readRatings(path)];
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

const parts = (["fitted", "held out"] as const).map((part) => {
  const { deck, player } = matchRatings(whole, ratings, part);
  const views = SEEDS.flatMap((seed) => play(deck, player, seed, { late: LATE_TURNS }));
  return { part, deck, views, nouns: player.items.map((item) => item.name) };
});
const all = {
  part: "all",
  deck: parts[0].deck,
  views: parts.flatMap((part) => part.views),
  nouns: parts.flatMap((part) => part.nouns),
};

/** A round as it stood before it was given more turns. */
function inTime(view: Inquiry): Inquiry {
  if (view.turns <= TURNS) return view;
  return { status: "stumped", steps: view.steps.slice(0, TURNS), turns: TURNS };
}

printTable(
  [all, ...parts].map(({ part, deck, views, nouns }) => {
    const { wins, wrong, turns } = score(views.map(inTime));
    return {
      Deck: `${name}, ${deck.items.length} × ${deck.questions.length}`,
      Nouns: `${part}, ${new Set(nouns).size}`,
      Rounds: views.length,
      [`Wins in ${TURNS}`]: percent(wins),
      "Wrong guesses": wrong.toFixed(2),
      Turns: turns.toFixed(2),
      [`Found in ${TURNS + LATE_TURNS}`]: percent(score(views).wins),
    };
  }),
);

const decks = await Promise.all(DECKS.map((deck) => loadDeck(deck.name)));
const nouns = [...new Set(ratings.slice(1).map(([noun]) => noun))];
const held = nouns.filter((noun) => decks.some((deck) => findItem(deck, noun)?.exact));
console.log(`Some deck holds ${percent(held.length / nouns.length)} of the ${nouns.length} nouns.`);
