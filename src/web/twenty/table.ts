/** Runs in the worker: replays saved rounds of Twenty Questions on the engine. */
import { accept, InputError, type Result, unwrap } from "../../engine/errors.ts";
import type { Content } from "../../engine/history/entries.ts";
import {
  type AskRound,
  type AskSettings,
  type AskView,
  askQuestion,
  findGuess,
  findQuestions,
  giveUp,
  guessItem,
  startAsk,
  viewAsk,
} from "../../engine/twenty/ask.ts";
import {
  answerClassic,
  type ClassicRound,
  startClassic,
  viewClassic,
} from "../../engine/twenty/classic/search.ts";
import type { Deck } from "../../engine/twenty/deck.ts";
import {
  type Difference,
  differences,
  type Lesson,
  lessonOf,
  nearestRival,
  teach,
} from "../../engine/twenty/learning.ts";
import { findItem } from "../../engine/twenty/names.ts";
import {
  type Answer,
  answerSmart,
  odds,
  replaySmart,
  type SmartView,
  type Step,
  viewSmart,
} from "../../engine/twenty/smart/round.ts";

/** What every stored round of Twenty Questions has. */
interface Saved {
  readonly deck: string;
  readonly seed: string;
  readonly steps: readonly Step[];
}

/** A stored round in which the program asks. */
export interface SavedGuessing extends Saved {
  readonly mode: "smart" | "classic";
  readonly learn: boolean;
  /** What the item turned out to be, and how it compared with the deck before that learned from it. */
  readonly debrief?: {
    readonly item: string;
    readonly isNew: boolean;
    readonly differences: readonly Difference[];
    readonly rival?: string;
  };
  readonly contrast?: Lesson["contrast"];
}

/** A stored round in which the player asks. */
export interface SavedAsking extends Saved {
  readonly host: AskSettings["host"];
  readonly gaveUp?: boolean;
}

/** What the screen draws while the program asks. `sureness` is its favourite's chance. */
export type Guessing = SmartView & {
  readonly saved: SavedGuessing;
  readonly entries: readonly Content[];
  readonly sureness: number;
};

/** What the screen draws while the player asks. */
export type Asking = AskView & {
  readonly saved: SavedAsking;
  readonly entries: readonly Content[];
};

const decks = new Map<string, { written: Deck; taught: Deck }>();

/** Keeps a deck under its name, with what it has learned. */
export function load(name: string, written: Deck, lessons: readonly Lesson[]): void {
  decks.set(name, { written, taught: teach(written, lessons) });
}

/** Draws up a round in which the program asks. */
export function showGuessing(saved: SavedGuessing): Guessing {
  const { mode, deck, seed, steps, debrief, contrast, learn } = saved;
  const smart = mode === "smart" ? smartOf(saved) : undefined;
  const live = smart ? viewSmart(smart) : viewClassic(classicOf(saved));
  // What this very round taught the deck must not reopen it.
  const view: SmartView =
    debrief && live.status !== "guessed" ? { steps, turns: steps.length, status: "stumped" } : live;
  const entries: Content[] = [];
  if (view.status === "guessed" || view.status === "stumped")
    entries.push({ kind: "twenty", mode, deck, seed, steps, won: view.status === "guessed" });
  if (debrief && learn)
    entries.push({ kind: "lesson", deck, lesson: lessonOf(steps, debrief.item) });
  if (debrief && contrast)
    entries.push({ kind: "lesson", deck, lesson: { item: debrief.item, answers: [], contrast } });
  return { ...view, saved, entries, sureness: (smart && odds(smart, 1)[0]?.chance) ?? 0 };
}

/** Answers the question or the guess. */
export function answer(saved: SavedGuessing, given: Answer): Result<Guessing> {
  const next =
    saved.mode === "smart"
      ? answerSmart(smartOf(saved), given)
      : answerClassic(classicOf(saved), given);
  if (!next.ok) return next;
  const answered = { ...saved, steps: next.value.steps };
  const view = showGuessing(answered);
  return view.status === "guessed" && saved.mode === "smart"
    ? reveal(answered, view.item)
    : accept(view);
}

/** Takes back the last answer. */
export function undo(saved: SavedGuessing): Result<Guessing> {
  return accept(showGuessing({ ...saved, steps: saved.steps.slice(0, -1) }));
}

/** The deck's name for something typed, and whether that is certain. */
export function lookUp(deck: string, typed: string): { name: string; exact: boolean } | undefined {
  const found = findItem(deckNamed(deck).taught, typed);
  return found && { name: found.item.name, exact: found.exact };
}

/** Says what the item was. */
export function reveal(saved: SavedGuessing, item: string): Result<Guessing> {
  const { taught } = deckNamed(saved.deck);
  const round = smartOf(saved);
  const rival =
    viewSmart(round).status === "stumped" && saved.learn ? nearestRival(round, item) : undefined;
  const isNew = !taught.items.some(({ name }) => name === item);
  return accept(
    showGuessing({
      ...saved,
      debrief: { item, isNew, rival, differences: differences(taught, saved.steps, item) },
    }),
  );
}

/** Gives a question that tells the item from its rival. */
export function contrast(saved: SavedGuessing, given: Lesson["contrast"]): Result<Guessing> {
  return accept(showGuessing({ ...saved, contrast: given }));
}

/** Draws up a round in which the player asks. */
export function showAsking(saved: SavedAsking): Asking {
  const view = viewAsk(askOf(saved));
  const { deck, seed, host, steps } = saved;
  const entry = {
    kind: "twenty",
    mode: "ask",
    host,
    deck,
    seed,
    steps,
    won: view.status === "won",
  } as const;
  return { ...view, saved, entries: view.status === "playing" ? [] : [entry] };
}

/** Asks a question, guesses an item, or gives up. */
export function ask(
  saved: SavedAsking,
  move: { question: string } | { item: string } | "give up",
): Result<Asking> {
  const next = move === "give up" ? accept(giveUp(askOf(saved))) : playAsk(askOf(saved), move);
  return next.ok
    ? accept(showAsking({ ...saved, steps: next.value.steps, gaveUp: next.value.gaveUp }))
    : next;
}

/** The questions and the item that a few words may mean. */
export function search(saved: SavedAsking, typed: string): { questions: string[]; item?: string } {
  const round = askOf(saved);
  return { questions: findQuestions(round, typed), item: findGuess(round, typed)?.item.name };
}

function deckNamed(name: string) {
  const deck = decks.get(name);
  if (!deck) throw new InputError("Its deck is no longer stored.");
  return deck;
}

function smartOf({ deck, seed, steps }: Saved) {
  return replaySmart({ deck: deckNamed(deck).taught, seed }, steps);
}

function classicOf({ deck, steps }: Saved): ClassicRound {
  const answerOf = (step: Step) => ("answer" in step ? step.answer : step.right ? "yes" : "no");
  return steps.reduce(
    (round, step) => unwrap(answerClassic(round, answerOf(step))),
    startClassic(deckNamed(deck).written),
  );
}

function askOf({ deck, seed, host, steps, gaveUp }: SavedAsking): AskRound {
  const start = startAsk({ deck: deckNamed(deck).written, host, seed });
  const round = steps.reduce((round, step) => unwrap(playAsk(round, step)), start);
  return gaveUp ? giveUp(round) : round;
}

function playAsk(round: AskRound, move: { question: string } | { item: string }): Result<AskRound> {
  return "question" in move ? askQuestion(round, move.question) : guessItem(round, move.item);
}
