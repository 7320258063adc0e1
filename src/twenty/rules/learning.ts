/** Learning from finished rounds. A deck is never changed: lessons are laid over it. */

import * as v from "valibot";
import { at } from "../../core/lists.ts";
import type { Infer } from "../../core/schemas.ts";
import { type Deck, type Item, keyOf } from "./deck.ts";
import type { Lesson } from "./entries.ts";
import { growing, placesOf, presentText, storedColumn } from "./places.ts";
import { odds, replaySmart, type SmartRound } from "./smart/round.ts";
import { type Answer, answerSchema, LEANING, type Step } from "./steps.ts";

/** The schema of a difference. */
export const differenceSchema = v.object({
  question: v.string(),
  answer: answerSchema,
  share: v.number(),
});

/** A question on which the player said one thing, and the deck's `share` of yes says another. */
export type Difference = Infer<typeof differenceSchema>;

/** A cell of the deck has this many votes, and a round has at most one. */
const DECK_VOTES = 2;
/** The vote of a round that contradicts the item throughout. Enough of them still prevail. */
const LEAST_VOTE = 0.2;
/** A round keeps its whole vote up to the first share of contradictions, and least at the second. */
const [HONEST, ABSURD] = [0.3, 0.6];
/** A new item has few cells to be found by, so it starts with this share of the deck's weight. */
const NEWCOMER_SHARE = 0.01;
/** An answer contradicts a cell that is at least this far on the other side of a half. */
const CLEAR = 0.2;

/** The mean of the votes on one cell, and how many they are. */
interface Poll {
  mean: number;
  votes: number;
}

/** What has been heard about one item. */
interface Tally {
  readonly item: Item;
  /** By column. */
  readonly polls: Map<number, Poll>;
  /** How often it was thought of. */
  rounds: number;
}

/** The lesson of a round in which the player was thinking of `item`. */
export function lessonOf(steps: readonly Step[], item: string): Lesson {
  const answers = steps.flatMap((step) =>
    "question" in step && step.answer !== "unknown"
      ? [{ question: step.question, answer: step.answer }]
      : [],
  );
  return { item, answers };
}

/** The deck as the lessons leave it, oldest first. What would pass a limit is left out. */
export function teach(deck: Deck, lessons: readonly Lesson[]): Deck {
  if (lessons.length === 0) return deck;
  const { questions, items, columnOf, rowOf, addQuestion, addItem } = growing(deck);
  const totalWeight = deck.items.reduce((sum, item) => sum + item.weight, 0) || 1;
  const tallies = new Map<number, Tally>();
  const tallyOf = (row: number) => {
    const tally = tallies.get(row) ?? { item: at(items, row), polls: new Map(), rounds: 0 };
    tallies.set(row, tally);
    return tally;
  };

  for (const { item, answers, contrast, known } of lessons) {
    const found = rowOf(item);
    const isAlias =
      found !== undefined && keyOf(at(items, found).name) !== keyOf(presentText(deck, item));
    const isAdded = found === undefined ? !known : isAlias && known === false;
    const row = isAdded ? addItem(item, NEWCOMER_SHARE * totalWeight) : found;
    if (row === undefined) continue;
    // A row that was written after its item was taught as new corrects that lesson.
    const corrected = (known === false && deck.items[row]?.answers) || [];
    const heard = new Map<number, Answer>();
    for (const { question, answer } of answers) {
      const column = columnOf(question);
      if (column === undefined || answer === "unknown") continue;
      if (Number.isNaN(corrected[column] ?? Number.NaN)) heard.set(column, answer);
    }
    const tally = tallyOf(row);
    const votes = credit(tally, heard);
    const column = contrast && (columnOf(contrast.question) ?? addQuestion(contrast.question));
    if (contrast && column !== undefined) {
      // The player was asked for this one on purpose, so it counts whatever the round was like.
      heard.delete(column);
      vote(tally, column, LEANING[contrast.answer], 1);
      const rival = rowOf(contrast.rival) ?? row;
      if (rival !== row) vote(tallyOf(rival), column, 1 - LEANING[contrast.answer], 1);
    }
    for (const [column, answer] of heard) vote(tally, column, LEANING[answer], votes);
    // A question that was stored apart from its round's lesson is not a round of its own.
    if (answers.length > 0 || !contrast || tally.rounds === 0) tally.rounds += votes;
  }

  const meanWeight = totalWeight / Math.max(1, deck.items.length);
  return {
    ...deck,
    questions,
    items: items.map((item, row) => rewrite(item, tallies.get(row), questions.length, meanWeight)),
  };
}

/** Where the player's answers clearly differed from the deck's row for `item`, in turn order. */
export function differences(deck: Deck, steps: readonly Step[], item: string): Difference[] {
  const cells = deck.items[placesOf(deck).rows.get(keyOf(item)) ?? -1]?.answers ?? [];
  return lessonOf(steps, item).answers.flatMap(({ question, answer }) => {
    const share = cells[storedColumn(deck, question) ?? -1] ?? Number.NaN;
    return contradicts(answer, share) ? [{ question, answer, share }] : [];
  });
}

/** The other item that best fits the round's answers, whether or not it was guessed. */
export function nearestRival(round: SmartRound, item: string): string | undefined {
  const { deck } = round.settings;
  const own = deck.items[placesOf(deck).rows.get(keyOf(item)) ?? -1]?.name;
  const answered = replaySmart(round.settings, lessonOf(round.steps, item).answers);
  return odds(answered, 2).find((rival) => rival.item !== own)?.item;
}

/** The vote that a round deserves, by how much of what is known of its item it contradicts. */
function credit({ item, polls }: Tally, heard: ReadonlyMap<number, Answer>): number {
  let known = 0;
  let contradictions = 0;
  for (const [column, answer] of heard) {
    const poll = polls.get(column);
    const share = poll ? shareOf(poll) : (item.answers[column] ?? Number.NaN);
    if (!Number.isNaN(share)) known++;
    if (contradicts(answer, share)) contradictions++;
  }
  // One is a slip or a correction, however little else is known.
  if (contradictions <= 1) return 1;
  const doubt = (contradictions / Math.max(1, known) - HONEST) / (ABSURD - HONEST);
  return Math.min(1, Math.max(LEAST_VOTE, 1 - doubt));
}

function contradicts(answer: Answer, share: number): boolean {
  // A cell of 0.7 is a little less as a 32-bit float, and must still count.
  return Math.sign(LEANING[answer] - 0.5) * (0.5 - share) > CLEAR - 1e-6;
}

function vote({ item, polls }: Tally, column: number, leaning: number, votes: number): void {
  const share = item.answers[column] ?? Number.NaN;
  const poll =
    polls.get(column) ??
    (Number.isNaN(share) ? { mean: leaning, votes: 0 } : { mean: share, votes: DECK_VOTES });
  poll.votes += votes;
  poll.mean += ((leaning - poll.mean) * votes) / poll.votes;
  polls.set(column, poll);
}

/** An empty cell waits for half a vote, or a liar could write what they liked in it. */
function shareOf({ mean, votes }: Poll): number {
  return votes < 0.5 ? Number.NaN : mean;
}

function rewrite(item: Item, tally: Tally | undefined, width: number, meanWeight: number): Item {
  if (!tally && item.answers.length === width) return item;
  const answers = new Float32Array(width).fill(Number.NaN);
  answers.set(item.answers);
  for (const [column, poll] of tally?.polls ?? []) {
    answers[column] = Math.round(shareOf(poll) * 100) / 100;
  }
  if (!tally?.rounds) return { ...item, answers };
  // By the square root, so that one favourite played every day does not crowd out the rest.
  const weight = item.weight + meanWeight * Math.sqrt(tally.rounds);
  return { ...item, answers, weight: Number(weight.toPrecision(4)) };
}
