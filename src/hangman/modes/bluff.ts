/** Call the bluff: Hangman against a host that has sealed a word, and may lie all the same. */

import { hexToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { accept, reject, unwrap } from "../../core/errors.ts";
import { forgetEntry, inForce } from "../../core/history/entries.ts";
import { whole } from "../../core/modes/checks.ts";
import type { Mode } from "../../core/modes/mode.ts";
import type { Infer } from "../../core/schemas.ts";
import {
  type Bluff,
  bluffSettings,
  type Call,
  call,
  type Reckoning,
  reckon,
  sealRound,
} from "../rules/bluff.ts";
import { hangmanEntry } from "../rules/entry.ts";
import { replay, rewind } from "../rules/round.ts";
import { HANGMAN_GAME, type HangmanResources } from "./game.ts";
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
} from "./guessing.ts";
import { keysFor } from "./keys.ts";
import { beginOnList, listSetup, savedSetup, saveOnList, settingsOnList } from "./plain.ts";

const key = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/i));

const setupSchema = v.strictObject({
  ...listSetup.entries,
  /** The seal's key: 32 fresh random bytes as hex, never made from the seed. */
  key,
});

/** How a bluff is set up. */
export type BluffSetup = Infer<typeof setupSchema>;

/** What the player sees of a bluff. */
export interface BluffView extends HangmanView {
  readonly bluff: {
    readonly code: string;
    readonly root: string;
    /** The points of all the player's bluffs, with this one so far. */
    readonly score: number;
    /** The call, and how many guesses came before it. */
    readonly call?: Call & { readonly after: number };
    /** The full opening, once the round is over. */
    readonly reckoning?: Reckoning;
  };
}

const savedSchema = v.object({
  ...progress,
  setup: v.object({ ...savedSetup, key }),
  calledAt: v.optional(whole),
  scoreBefore: v.optional(v.number()),
});

type Saved = Infer<typeof savedSchema>;

type State = Guessing<Saved> & {
  readonly sealed: Bluff;
  readonly made?: Call;
};

/** Call the bluff. There is no going back in it: that would show the lie. */
export const bluff: Mode<BluffSetup, Saved, State, HangmanMove, BluffView, HangmanResources> = {
  name: "bluff",
  title: "Call the bluff",
  game: HANGMAN_GAME,
  command: "hangman --bluff",
  reads: { kinds: [hangmanEntry, forgetEntry], mode: "bluff" },
  schemas: { setup: setupSchema, saved: savedSchema, move: hangmanMove },
  revisesHistory: true,
  begin(setup, resources) {
    const saved = beginOnList(setup, resources);
    const earlier = inForce(resources.history ?? [], hangmanEntry);
    const scoreBefore = earlier.reduce((score, { points = 0 }) => score + points, 0);
    return { ...saved, setup: { ...saved.setup, key: setup.key }, scoreBefore };
  },
  restore(saved, resources) {
    const settings = bluffSettings(settingsOnList(saved, resources));
    const round = replay(settings, saved.answers);
    const state: State = {
      saved,
      round,
      list: saved.setup.list,
      keys: keysFor(settings.list, settings.length),
      extras: ["hint", "call", "review"],
      sealed: sealRound(round, hexToBytes(saved.setup.key)),
    };
    if (saved.calledAt === undefined) return state;
    return called(state, unwrap(call(rewind(round, saved.calledAt), state.sealed)));
  },
  play(state, move) {
    if (move.type === "call" && state.made)
      return reject("called", "You have already used this round's call.");
    const next = playHangman(state, move);
    if (!next.ok || move.type !== "call") return next;
    const made = call(state.round, state.sealed);
    if (!made.ok) return made;
    const saved = { ...state.saved, calledAt: state.round.turns.length };
    return accept(called({ ...next.value, saved }, made.value));
  },
  view(state) {
    const { round, sealed, made, saved } = state;
    const reckoning = reckon(round, sealed, made);
    return {
      ...viewHangman(state),
      bluff: {
        code: sealed.opening.code,
        root: sealed.seal.root,
        score: (saved.scoreBefore ?? 0) + reckoning.points,
        call: made && { ...made, after: saved.calledAt ?? 0 },
        reckoning: endingOf(state) && reckoning,
      },
    };
  },
  entries(state) {
    const { round, sealed, made, saved } = state;
    const label = { mode: "bluff", host: "bluff", list: saved.setup.list };
    // A wrong call is paid at once, as a round given up there, so that leaving cannot dodge it.
    const isOwing = made !== undefined && endingOf(state) === undefined;
    const counted = isOwing
      ? { ...state, round: rewind(round, saved.calledAt ?? 0), saved: { ...saved, gaveUp: true } }
      : state;
    return hangmanEntries(counted, { ...label, points: reckon(round, sealed, made).points });
  },
  save: saveOnList,
};

function called(state: State, made: Call): State {
  const ending = made.caught ? { won: true, word: state.sealed.opening.secret } : undefined;
  return { ...state, made, ending, extras: ["hint", "review"] };
}
