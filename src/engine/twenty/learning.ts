/** Learning from finished rounds. A deck is never changed: lessons are laid over it. */
import { LIMITS } from "../limits.ts";
import { at } from "../lists.ts";
import { type Deck, type Item, keyOf } from "./deck.ts";
import { type Answer, LEANING, type Step } from "./smart/answers.ts";
import { placesOf } from "./smart/places.ts";
import { odds, replaySmart, type SmartRound } from "./smart/round.ts";

/** What one round says about one item. It is plain JSON, to be kept in history. */
export interface Lesson {
  readonly item: string;
  readonly answers: readonly { readonly question: string; readonly answer: Answer }[];
  /** A new or known question that tells the item from a rival, which gets the other answer. */
  readonly contrast?: {
    readonly question: string;
    readonly answer: "yes" | "no";
    readonly rival: string;
  };
}

/** A question on which the player said one thing, and the deck's `share` of yes says another. */
export interface Difference {
  readonly question: string;
  readonly answer: Answer;
  readonly share: number;
}

/** A cell of the deck has this many votes, and a round has at most one. */
const DECK_VOTES = 2;
/** The vote of a round that contradicts the item throughout. Enough of them still prevail. */
const LEAST_VOTE = 0.2;
/** A round keeps its whole vote up to the first share of contradictions, and least at the second. */
const [HONEST, ABSURD] = [0.3, 0.6];
/** An answer contradicts a cell that is at least this far on the other side of a half. */
const CLEAR = 0.2;

/** What has been heard about one item. */
interface Tally {
  readonly item: Item;
  /** By column: the share of yes so far, and the votes behind it. */
  readonly cells: Map<number, { share: number; votes: number }>;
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
  const { questions, items, columnOf, rowOf, addQuestion, addItem } = grow(deck);
  const tallies = new Map<number, Tally>();
  const tallyOf = (row: number) => {
    const tally = tallies.get(row) ?? { item: at(items, row), cells: new Map(), rounds: 0 };
    tallies.set(row, tally);
    return tally;
  };

  for (const { item, answers, contrast } of lessons) {
    const row = rowOf(item) ?? addItem(item);
    if (row === undefined) continue;
    const heard = new Map<number, Answer>();
    for (const { question, answer } of answers) {
      const column = columnOf(question);
      if (column !== undefined && answer !== "unknown") heard.set(column, answer);
    }
    const tally = tallyOf(row);
    const votes = credit(tally, heard);
    const column = contrast && (columnOf(contrast.question) ?? addQuestion(contrast.question));
    if (contrast && column !== undefined) {
      heard.set(column, contrast.answer);
      const rival = rowOf(contrast.rival) ?? row;
      if (rival !== row) vote(tallyOf(rival), column, 1 - LEANING[contrast.answer], votes);
    }
    for (const [column, answer] of heard) vote(tally, column, LEANING[answer], votes);
    tally.rounds += votes;
  }

  const meanWeight = deck.items.reduce((sum, item) => sum + item.weight / deck.items.length, 0);
  return {
    questions,
    items: items.map((item, row) =>
      rewrite(item, tallies.get(row), questions.length, meanWeight || 1),
    ),
  };
}

/** Where the player's answers clearly differed from the deck's row for `item`, in turn order. */
export function differences(deck: Deck, steps: readonly Step[], item: string): Difference[] {
  const { rows, columns } = placesOf(deck);
  const cells = deck.items[rows.get(keyOf(item)) ?? -1]?.answers ?? [];
  return lessonOf(steps, item).answers.flatMap(({ question, answer }) => {
    const share = cells[columns.get(keyOf(question)) ?? -1] ?? Number.NaN;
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

/** A deck's questions and items, to be looked up by text and added to within the limits. */
function grow(deck: Deck) {
  const questions = [...deck.questions];
  const items = [...deck.items];
  const columns = new Map(placesOf(deck).columns);
  const rows = new Map(placesOf(deck).rows);
  // The same few texts come up in lesson after lesson, and making a key is slow.
  const keys = new Map<string, string>();
  const key = (text: string) => keys.get(text) ?? (keys.set(text, keyOf(text)).get(text) as string);
  const fits = (height: number, width: number) =>
    height <= LIMITS.deckItems &&
    width <= LIMITS.deckQuestions &&
    height * width <= LIMITS.deckCells;
  return {
    questions,
    items,
    columnOf: (question: string) => columns.get(key(question)),
    rowOf: (name: string) => rows.get(key(name)),
    addQuestion(question: string) {
      if (!key(question) || !fits(items.length, questions.length + 1)) return undefined;
      columns.set(key(question), questions.length);
      return questions.push(question.trim()) - 1;
    },
    addItem(name: string) {
      if (!key(name) || !fits(items.length + 1, questions.length)) return undefined;
      rows.set(key(name), items.length);
      return items.push({ name: name.trim(), aliases: [], weight: 0, answers: [] }) - 1;
    },
  };
}

/** The vote that a round deserves, by how much of what is known of its item it contradicts. */
function credit({ item, cells }: Tally, heard: ReadonlyMap<number, Answer>): number {
  let known = 0;
  let contradictions = 0;
  for (const [column, answer] of heard) {
    const share = cells.get(column)?.share ?? item.answers[column] ?? Number.NaN;
    if (!Number.isNaN(share)) known++;
    if (contradicts(answer, share)) contradictions++;
  }
  const doubt = (contradictions / Math.max(1, known) - HONEST) / (ABSURD - HONEST);
  return Math.min(1, Math.max(LEAST_VOTE, 1 - doubt));
}

function contradicts(answer: Answer, share: number): boolean {
  // A cell of 0.7 is a little less as a 32-bit float, and must still count.
  return Math.sign(LEANING[answer] - 0.5) * (0.5 - share) > CLEAR - 1e-6;
}

/** Keeps a cell as the mean of its votes. */
function vote({ item, cells }: Tally, column: number, leaning: number, votes: number): void {
  const share = item.answers[column] ?? Number.NaN;
  const cell =
    cells.get(column) ??
    (Number.isNaN(share) ? { share: leaning, votes: 0 } : { share, votes: DECK_VOTES });
  cell.votes += votes;
  cell.share += ((leaning - cell.share) * votes) / cell.votes;
  cells.set(column, cell);
}

function rewrite(item: Item, tally: Tally | undefined, width: number, meanWeight: number): Item {
  if (!tally && item.answers.length === width) return item;
  const answers = new Float32Array(width).fill(Number.NaN);
  answers.set(item.answers);
  for (const [column, { share }] of tally?.cells ?? []) {
    answers[column] = Math.round(share * 100) / 100;
  }
  if (!tally?.rounds) return { ...item, answers };
  // By the square root, so that one favourite played every day does not crowd out the rest.
  const weight = item.weight + meanWeight * Math.sqrt(tally.rounds);
  return { ...item, answers, weight: Number(weight.toPrecision(4)) };
}
