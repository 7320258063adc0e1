/**
 * How long the smart guesser takes to start and to choose a question, and in how much memory.
 *
 *     npx tsx bench/guesser-scale.ts [ITEMS QUESTIONS | DECK]
 *
 * Without arguments it makes up a deck of the largest size, 100,000 items × 500 questions.
 */
import { unwrap } from "../src/core/errors.ts";
import { pick, seededRandom } from "../src/core/random.ts";
import type { Deck } from "../src/twenty/rules/deck.ts";
import { answerSmart, startSmart, viewSmart } from "../src/twenty/rules/smart/round.ts";
import { flipping, loadDeck, score } from "./guesser-players.ts";
import { peakMegabytes, percentile, printTable, timed } from "./report.ts";

const ROUNDS = 50;
const random = seededRandom("scale");

/** Independent yes and no cells. Each question has its own share of yes, from 5% to 95%. */
function randomDeck(height: number, width: number): Deck {
  const shares = Float64Array.from({ length: width }, () => 0.05 + 0.9 * random());
  const cells = new Float32Array(height * width);
  for (let i = 0; i < cells.length; i++)
    cells[i] = Number(random() < (shares[i % width] as number));
  return {
    questions: Array.from({ length: width }, (_, q) => `Question ${q}?`),
    items: Array.from({ length: height }, (_, row) => ({
      name: `item ${row}`,
      aliases: [],
      weight: 1,
      answers: cells.subarray(row * width, (row + 1) * width),
    })),
  };
}

const [first = "100000", second = "500"] = process.argv.slice(2);
const deck = /^\d+$/.test(first)
  ? randomDeck(Number(first), Number(second))
  : await loadDeck(first);
const start = timed(() => startSmart({ deck, seed: "start" })).ms;
const times: number[] = [];
const views = Array.from({ length: ROUNDS }, (_, i) => {
  const secret = pick(deck.items, random);
  let round = startSmart({ deck, seed: `scale ${i}` });
  for (let next = round.next; next; next = round.next) {
    const cell = "row" in next ? deck.items[next.row] === secret : secret.answers[next.question];
    const { result, ms } = timed(() => answerSmart(round, flipping(0)(Number(cell), random)));
    round = unwrap(result);
    if (round.next) times.push(ms);
  }
  return viewSmart(round);
});
const { wins, wrong } = score(views);
printTable([
  {
    Deck: `${deck.items.length} × ${deck.questions.length}`,
    "Start, ms": Math.round(start),
    "Median turn, ms": percentile(times, 0.5).toFixed(1),
    "95% of turns, ms": percentile(times, 0.95).toFixed(1),
    "Peak MB": peakMegabytes(),
    "Wins, no errors": `${Math.round(100 * wins)}%`,
    "Wrong guesses": wrong.toFixed(2),
  },
]);
