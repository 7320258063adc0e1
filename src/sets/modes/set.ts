/** A word set: each entry once, in a shuffled order, and then a summary. */

import * as v from "valibot";
import { accept, InputError, reject } from "../../core/errors.ts";
import { at } from "../../core/lists.ts";
import { seed, whole } from "../../core/modes/checks.ts";
import type { Mode } from "../../core/modes/mode.ts";
import { seededRandom } from "../../core/random.ts";
import type { HangmanResources } from "../../hangman/modes/game.ts";
import { HANGMAN_GAME } from "../../hangman/modes/game.ts";
import {
  endingOf,
  type Guessing,
  type HangmanMove,
  type HangmanView,
  hangmanEntries,
  hangmanMove,
  type Progress,
  playHangman,
  progress,
  viewHangman,
} from "../../hangman/modes/guessing.ts";
import { hostIn } from "../../hangman/modes/lists.ts";
import { restorePhrase } from "../../hangman/modes/phrase.ts";
import { shapeOf } from "../../hangman/rules/phrase.ts";
import { SET_MISSES, type SetEntry, setSchema, type WordSet } from "../rules/set.ts";

export type { SetEntry, WordSet };

/** How a set is played. */
export interface SetSetup {
  readonly seed: string;
  readonly set: WordSet;
  /** How many of the entries to play. All of them, unless given. */
  readonly count?: number;
  /** `fair` unless given. Any other may move to an unplayed entry with the same blanks and clue. */
  readonly host?: string;
}

/** `next` goes on to the next entry. After the last, `retryMissed` starts on the missed ones. */
export type SetMove = HangmanMove | { readonly type: "next" | "retryMissed" };

/** The entries that have been played. */
export interface SetSummary {
  readonly solved: readonly string[];
  readonly missed: readonly string[];
  /** The result, to hand in. It has the score of every try. */
  readonly text: string;
}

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
    /** So far, whenever an entry has just ended. */
    readonly summary?: SetSummary;
  };
}

type Saved = Progress & {
  readonly setup: { readonly set: WordSet; readonly host: string };
  /** The entries of this try, by their places in the set. */
  readonly order: readonly number[];
  /** For each of them before the current one, whether it was solved. */
  readonly results: readonly boolean[];
  /** The scores of earlier tries, such as "12 of 15". */
  readonly scores: readonly string[];
};

type State = Guessing<Saved> & {
  readonly resources: HangmanResources;
};

const HONEST = "fair";

/** A word set. A try at the missed entries is practice. */
export const set: Mode<SetSetup, Saved, State, SetMove, SetView, HangmanResources> = {
  name: "set",
  title: "Word set",
  game: HANGMAN_GAME,
  schemas: {
    setup: v.strictObject({
      seed,
      set: setSchema,
      count: v.optional(v.pipe(whole, v.minValue(1))),
      host: v.optional(v.string()),
    }),
    saved: v.object({
      ...progress,
      setup: v.object({ set: setSchema, host: v.string() }),
      order: v.array(whole),
      results: v.array(v.boolean()),
      scores: v.array(v.string()),
    }),
    move: v.union([hangmanMove, v.object({ type: v.picklist(["next", "retryMissed"]) })]),
  },
  begin({ seed, set, count, host = HONEST }) {
    const order = shuffled([...set.entries.keys()], seed).slice(0, count);
    return { setup: { set, host }, seed, answers: [], order, results: [], scores: [] };
  },
  restore,
  play(state, move) {
    if (move.type !== "next" && move.type !== "retryMissed")
      return playHangman(state, move as HangmanMove);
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
      practice: true,
    };
    return accept(restore({ ...ended, ...again }, state.resources));
  },
  view(state) {
    const { setup, order, results } = state.saved;
    const { title, gallows = false } = setup.set;
    const [{ clue } = {}] = unplayed(state.saved, 1);
    const ended = afterEntry(state);
    const place = { number: results.length + 1, of: order.length };
    const summary = ended && summaryOf(ended);
    return { ...viewHangman(state), set: { title, clue, ...place, gallows, summary } };
  },
  entries(state) {
    const { host, set } = state.saved.setup;
    return hangmanEntries(state, { mode: "set", host, list: `set:${set.title}` });
  },
  save: ({ saved }) => saved,
};

function restore(saved: Saved, resources: HangmanResources): State {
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
  });
  return { ...guessing, resources };
}

/** The current entry and those after it, up to `most`. */
function unplayed({ setup, order, results }: Saved, most: number): SetEntry[] {
  const places = order.slice(results.length, results.length + most);
  return places.flatMap((place) => setup.set.entries[place] ?? []);
}

/** The round with the current entry's result noted, if it has one. */
function afterEntry(state: State): Saved | undefined {
  const ending = endingOf(state);
  if (!ending) return undefined;
  const { setup, order, results } = state.saved;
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
    answers: [],
    gaveUp: false,
  };
}

function summaryOf(saved: Saved): SetSummary {
  const { setup, order, results, scores } = saved;
  const textsOf = (won: boolean) =>
    results.flatMap((own, i) => (own === won ? (setup.set.entries[at(order, i)]?.text ?? []) : []));
  const [solved, missed] = [textsOf(true), textsOf(false)];
  const [first, ...later] = [...scores, scoreOf(saved)];
  const lines = [
    `${setup.set.title}: ${first} solved`,
    later.length > 0 && `Trying the missed ones again: ${later.join(", then ")}`,
    missed.length > 0 && `${later.length > 0 ? "Still missed" : "Missed"}: ${missed.join(", ")}`,
  ];
  return { solved, missed, text: lines.filter(Boolean).join("\n") };
}

function scoreOf({ order, results }: Saved): string {
  return `${results.filter(Boolean).length} of ${order.length}`;
}

function shuffled(places: readonly number[], seed: string): number[] {
  const random = seededRandom(`${seed}/order`);
  const drawn = places.map((place) => ({ place, draw: random() }));
  return drawn.sort((a, b) => a.draw - b.draw).map(({ place }) => place);
}
