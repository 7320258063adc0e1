/** A word set: each entry once, in a shuffled order, and then a summary. */

import * as v from "valibot";
import { accept, InputError, type Result, reject } from "../../core/errors.ts";
import { at } from "../../core/lists.ts";
import { seed, whole } from "../../core/modes/checks.ts";
import type { Mode } from "../../core/modes/mode.ts";
import { seededRandom } from "../../core/random.ts";
import type { Infer } from "../../core/schemas.ts";
import type { HangmanResources } from "../../hangman/modes/game.ts";
import { HANGMAN_GAME } from "../../hangman/modes/game.ts";
import {
  endingOf,
  type Guessing,
  type HangmanMove,
  type HangmanView,
  hangmanEntries,
  hangmanMove,
  playHangman,
  progress,
  viewHangman,
} from "../../hangman/modes/guessing.ts";
import { hostIn } from "../../hangman/modes/lists.ts";
import { restorePhrase } from "../../hangman/modes/phrase.ts";
import { shapeOf } from "../../hangman/rules/phrase.ts";
import { shownClue } from "../rules/clue.ts";
import { SET_MISSES, type SetEntry, setSchema, titleFrom } from "../rules/set.ts";
import { type SetSummary, summarise } from "./result.ts";

const setupSchema = v.strictObject({
  seed,
  set: setSchema,
  /** How many of the entries to play. All of them, unless given. */
  count: v.optional(v.pipe(whole, v.minValue(1))),
  /** `fair` unless given. Any other may move to an unplayed entry with the same blanks and clue. */
  host: v.optional(v.string()),
});

/** How a set is played. */
export type SetSetup = Infer<typeof setupSchema>;

const moveSchema = v.union([
  hangmanMove,
  v.object({ type: v.picklist(["next", "retryMissed"]) }),
  v.object({ type: v.literal("sign"), text: v.string() }),
]);

/**
 * `next` goes on to the next entry. After the last, `retryMissed` starts on the missed ones. `sign`
 * puts a name on the result.
 */
export type SetMove = Infer<typeof moveSchema>;

/** What the player sees of a set. */
export interface SetView extends HangmanView {
  readonly set: {
    readonly title: string;
    readonly clue?: string;
    /** The entry's place, counting from 1. */
    readonly number: number;
    readonly of: number;
    /** Whether to draw the hanged figure, and not the gentle picture. */
    readonly gallows: boolean;
    /** The name on the result, if one was given. */
    readonly name?: string;
    /** So far, whenever an entry has just ended. */
    readonly summary?: SetSummary;
  };
}

const savedSchema = v.object({
  ...progress,
  setup: v.object({ set: setSchema, host: v.string() }),
  /** The entries of this try, by their places in the set. */
  order: v.array(whole),
  /** For each of them before the current one, whether it was solved. */
  results: v.array(v.boolean()),
  /** The scores of earlier tries, such as "12 of 15". */
  scores: v.array(v.string()),
  firstMissed: v.optional(v.array(whole)),
  /** The letters that were asked for in the current entry. */
  asked: v.optional(v.array(v.string())),
  /** For each hint of the entries before it, the entry's place in the set. */
  hints: v.optional(v.array(v.object({ place: whole, isRetry: v.boolean() }))),
  name: v.optional(v.string()),
  /** The day of the latest guess. */
  date: v.optional(v.string()),
});

/** A round of a set, as it is saved. */
export type SavedSet = Infer<typeof savedSchema>;

type State = Guessing<SavedSet> & {
  readonly resources: HangmanResources;
};

const HONEST = "fair";

/** A word set. A try at the missed entries is practice. */
export const set: Mode<SetSetup, SavedSet, State, SetMove, SetView, HangmanResources> = {
  name: "set",
  title: "Word set",
  game: HANGMAN_GAME,
  schemas: { setup: setupSchema, saved: savedSchema, move: moveSchema },
  begin({ seed, set, count, host = HONEST }) {
    const order = shuffled([...set.entries.keys()], seed).slice(0, count);
    return { setup: { set, host }, seed, answers: [], order, results: [], scores: [] };
  },
  restore,
  play(state, move) {
    if (move.type === "sign")
      return accept({ ...state, saved: { ...state.saved, name: titleFrom(move.text) } });
    if (move.type !== "next" && move.type !== "retryMissed")
      return playEntry(state, move as HangmanMove);
    const ended = afterEntry(state);
    if (!ended) return reject("too-early", "Finish this entry first, or give it up.");
    const { order, results, scores, seed } = ended;
    const isLast = results.length === order.length;
    if (move.type === "next")
      return isLast
        ? reject("over", "That was the last entry.")
        : accept(restore(ended, state.resources));
    const missed = order.filter((_, i) => !results[i]);
    if (!isLast) return reject("too-early", "That comes after the last entry.");
    if (missed.length === 0) return reject("over", "No entry was missed.");
    const again = {
      order: shuffled(missed, `${seed}/${scores.length}`),
      results: [],
      scores: [...scores, scoreOf(ended)],
      firstMissed: scores.length === 0 ? missed : ended.firstMissed,
      practice: true,
    };
    return accept(restore({ ...ended, ...again }, state.resources));
  },
  view(state) {
    const { setup, order, results, name } = state.saved;
    const { title, gallows = false } = setup.set;
    const [clue] = unplayed(state.saved, 1).map(shownClue);
    const ended = afterEntry(state);
    const place = { number: results.length + 1, of: order.length };
    const summary = ended && summaryOf(ended);
    return { ...viewHangman(state), set: { title, clue, ...place, gallows, name, summary } };
  },
  entries(state) {
    const { host, set } = state.saved.setup;
    return hangmanEntries(state, { mode: "set", host, list: `set:${set.title}` });
  },
  save: ({ saved }) => saved,
};

/** Makes a move of Hangman, and notes its day. The same hint twice counts once. */
function playEntry(state: State, move: HangmanMove): Result<State> {
  const next = playHangman(state, move);
  if (!next.ok) return next;
  const { saved, hint, resources } = next.value;
  const asked = [...new Set(saved.asked).add(hint?.letter ?? "")].filter(Boolean);
  return accept({ ...next.value, saved: { ...saved, asked, date: resources.today ?? saved.date } });
}

function restore(saved: SavedSet, resources: HangmanResources): State {
  const { set, host } = saved.setup;
  const [entry, ...later] = unplayed(saved, host === HONEST ? 1 : saved.order.length);
  if (!entry) throw new InputError("The saved round is damaged: it has no entry to play.");
  const shape = shapeOf(entry.text);
  const rivals = later.flatMap(({ text, clue }) =>
    clue === entry.clue && shapeOf(text) === shape ? text : [],
  );
  const guessing = restorePhrase(saved, {
    phrase: entry.text,
    language: set.language,
    misses: set.misses ?? SET_MISSES,
    context: set.entries.map(({ text }) => text).join(""),
    cheat: { host: hostIn(resources, host), rivals },
    extras: ["hint"],
  });
  // A hint that has not been used yet is shown again.
  const letter = saved.asked?.at(-1);
  const isOpen =
    letter && !endingOf(guessing) && saved.answers.every(({ guess }) => guess !== letter);
  return { ...guessing, resources, hint: isOpen ? { letter, exact: false } : undefined };
}

/** The current entry and those after it, up to `most`. */
function unplayed({ setup, order, results }: SavedSet, most: number): SetEntry[] {
  const places = order.slice(results.length, results.length + most);
  return places.flatMap((place) => setup.set.entries[place] ?? []);
}

/** The round with the current entry's result noted, if it has one. */
function afterEntry(state: State): SavedSet | undefined {
  const ending = endingOf(state);
  if (!ending) return undefined;
  const { setup, order, results, scores, asked = [], hints = [] } = state.saved;
  const now = results.length;
  // A cheating host may have named a later entry, which then changes places with this one.
  const named = order.findIndex(
    (place, i) => i >= now && setup.set.entries[place]?.text === ending.word,
  );
  const swapped = order.with(now, at(order, named)).with(named, at(order, now));
  return {
    ...state.saved,
    order: swapped,
    results: [...results, ending.won],
    hints: [
      ...hints,
      ...asked.map(() => ({ place: at(order, named), isRetry: scores.length > 0 })),
    ],
    asked: [],
    answers: [],
    hinted: false,
    gaveUp: false,
  };
}

function summaryOf(saved: SavedSet): SetSummary {
  const { setup, order, results, scores, firstMissed = [], hints = [], name, date } = saved;
  const textOf = (place: number) => setup.set.entries[place]?.text ?? "";
  const textsOf = (won: boolean) => order.filter((_, i) => results[i] === won).map(textOf);
  return summarise({
    title: setup.set.title,
    name,
    date,
    solved: textsOf(true),
    missed: textsOf(false),
    scores: [...scores, scoreOf(saved)],
    firstMissed: firstMissed.map(textOf),
    hints: hints.map(({ place, isRetry }) => ({ text: textOf(place), isRetry })),
  });
}

function scoreOf({ order, results }: SavedSet): string {
  return `${results.filter(Boolean).length} of ${order.length}`;
}

function shuffled(places: readonly number[], seed: string): number[] {
  const random = seededRandom(`${seed}/order`);
  const drawn = places.map((place) => ({ place, draw: random() }));
  return drawn.sort((a, b) => a.draw - b.draw).map(({ place }) => place);
}
