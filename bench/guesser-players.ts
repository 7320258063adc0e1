/** Players for the guesser's benchmarks: raters who answer from a file, and simulated ones. */
import { at } from "../src/core/lists.ts";
import { type Random, seededRandom } from "../src/core/random.ts";
import { loadDeck as loadDeckFile } from "../src/twenty/node/decks.ts";
import { type Deck, type Item, keyOf } from "../src/twenty/rules/deck.ts";
import type { Lesson } from "../src/twenty/rules/entries.ts";
import { lessonOf, teach } from "../src/twenty/rules/learning.ts";
import { placesOf } from "../src/twenty/rules/places.ts";
import { viewSmart } from "../src/twenty/rules/smart/round.ts";
import { playOut } from "../src/twenty/rules/smart/self-play.ts";
import { TUNING } from "../src/twenty/rules/smart/tuning.ts";
import type { Answer } from "../src/twenty/rules/steps.ts";
import { type Inquiry, TURNS } from "../src/twenty/rules/steps.ts";
import { mean } from "./report.ts";

/** How a player turns a cell of their own deck into an answer. */
export type Manner = (cell: number, random: Random) => Answer;

/** Someone who thinks of each of `items` in turn, and answers `questions` from its cells. */
export interface Player extends Deck {
  readonly manner: Manner;
}

/** Says what the cell says, rounded, but the opposite for a share of the answers. */
export function flipping(share: number): Manner {
  return (cell, random) => {
    if (Number.isNaN(cell)) return "unknown";
    return cell > 0.5 !== random() < share ? "yes" : "no";
  };
}

/** Says yes as often as the cell says, but for slips; hedges, mostly when torn; may not know. */
export function hesitant(slips: number): Manner {
  return (cell, random) => {
    if (Number.isNaN(cell) || random() < 0.05) return "unknown";
    const yes = random() < slips + (1 - 2 * slips) * cell;
    if (random() < 0.05 + cell * (1 - cell)) return yes ? "probably" : "probably not";
    return yes ? "yes" : "no";
  };
}

/** Reads a deck in any format. */
export async function loadDeck(path: string): Promise<Deck> {
  return (await loadDeckFile(path)).deck;
}

/** A deck's player for some rounds, who picks items in proportion to their weights. */
export function simulated(deck: Deck, manner: Manner, rounds: number): Player {
  const stride = deck.items.reduce((sum, item) => sum + item.weight, 0) / rounds;
  const items: Item[] = [];
  let reached = 0;
  for (const item of deck.items) {
    reached += item.weight;
    while ((items.length + 0.5) * stride < reached) items.push(item);
  }
  return { questions: deck.questions, items, manner };
}

/** A rater as a player, who thinks of every item `times` over. */
export function rater({ questions, items }: Deck, times = 1): Player {
  const repeated = Array.from({ length: times }, () => items).flat();
  return { questions, items: repeated, manner: flipping(0) };
}

/** The first rater's items and questions, with the mean of all the raters' cells. */
export function meanDeck(raters: readonly Deck[]): Deck {
  const { questions, items } = at(raters, 0);
  const keys = questions.map(keyOf);
  return {
    questions,
    items: items.map((item) => {
      const rows = raters.map((deck) => {
        const { rows, columns } = placesOf(deck);
        const answers = deck.items[rows.get(keyOf(item.name)) ?? -1]?.answers ?? [];
        return keys.map((key) => answers[columns.get(key) ?? -1] ?? Number.NaN);
      });
      const cell = (q: number) => mean(rows.map((row) => at(row, q)).filter(Number.isFinite));
      return { ...item, answers: Float32Array.from(keys, (_, q) => cell(q)) };
    }),
  };
}

/** Plays all of a player's rounds against a deck. They are matched by text, not by position. */
export function play(deck: Deck, player: Player, seed: string, { tuning = TUNING, late = 0 } = {}) {
  const own = placesOf(player).columns;
  const columns = deck.questions.map((question) => own.get(keyOf(question)) ?? -1);
  return player.items.map(({ name, answers }, round): Inquiry => {
    const answerTo = (q: number) =>
      player.manner(answers[at(columns, q)] ?? Number.NaN, seededRandom(`${seed}/${round}/?${q}`));
    const row = placesOf(deck).rows.get(keyOf(name)) ?? -1;
    const settings = { deck, seed: `${seed}/${round}`, tuning };
    const first = playOut(settings, row, answerTo);
    if (late === 0) return viewSmart(first);
    return viewSmart(playOut({ ...settings, turns: TURNS + late }, row, answerTo, first.steps));
  });
}

/** The deck after the teachers, taking turns, have played every item `passes` times in all. */
export function taughtBy(deck: Deck, teachers: readonly Deck[], passes: number): Deck {
  const lessons: Lesson[] = [];
  for (let pass = 0; pass < passes; pass++) {
    const teacher = rater(at(teachers, pass % teachers.length));
    const views = play(teach(deck, lessons), teacher, `lesson ${pass}`);
    views.forEach((view, i) => {
      lessons.push(lessonOf(view.steps, at(teacher.items, i).name));
    });
  }
  return teach(deck, lessons);
}

/** Shares of rounds won, and won within three guesses; mean wrong guesses and turns a round. */
export function score(views: readonly Inquiry[]) {
  const wrongIn = (view: Inquiry) =>
    view.steps.filter((step) => "right" in step && !step.right).length;
  return {
    wins: mean(views.map((view) => Number(view.status === "guessed"))),
    winsInThree: mean(views.map((view) => Number(view.status === "guessed" && wrongIn(view) < 3))),
    wrong: mean(views.map(wrongIn)),
    turns: mean(views.map((view) => view.turns)),
  };
}
