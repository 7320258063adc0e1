/** What every mode of Hangman shares: guesses, hints, going back, giving up and the review. */

import * as v from "valibot";
import { accept, type Result, reject } from "../../core/errors.ts";
import { flag, seed, whole } from "../../core/modes/checks.ts";
import type { Infer } from "../../core/schemas.ts";
import { isWholeWord } from "../../core/text/letters.ts";
import { isRightToLeft } from "../../core/text/writing.ts";
import { hint } from "../rules/advice.ts";
import { type HangmanEntry, movesOf } from "../rules/entry.ts";
import { type Review, reviewRound } from "../rules/review.ts";
import { guess, type Round, rewind, viewRound } from "../rules/round.ts";
import { readKeyed, spellingOf, withinKeys } from "./keys.ts";
import { ENGLISH } from "./lists.ts";

/** The schema of a move. */
export const hangmanMove = v.variant("type", [
  v.object({ type: v.literal("guess"), text: v.string() }),
  v.object({ type: v.literal("retry"), from: whole }),
  v.object({ type: v.picklist(["hint", "call", "giveUp", "review"]) }),
]);

/** A move of Hangman. `retry` goes back to before a guess, counting from 0, once the round is over. */
export type HangmanMove = Infer<typeof hangmanMove>;

/** The kind of a move. */
export type HangmanMoveType = HangmanMove["type"];

/** What a player sees in every mode of Hangman. */
export interface HangmanView {
  readonly status: "playing" | "won" | "lost";
  /** The word so far, such as `_oo_`. A phrase shows its spaces, punctuation and digits. */
  readonly pattern: string;
  /** The letters and words that missed. */
  readonly wrong: readonly string[];
  /** The misses that the round began with. */
  readonly misses: number;
  readonly missesLeft: number;
  readonly guesses: readonly { readonly guess: string; readonly hit: boolean }[];
  /** The letters to offer. None, where no alphabet is known. */
  readonly keys: readonly string[];
  /** The language tag, in a round that has one. */
  readonly language?: string;
  readonly rightToLeft: boolean;
  /** The moves that can be made now. */
  readonly moves: readonly HangmanMoveType[];
  readonly hinted: boolean;
  /** The round does not count in statistics. */
  readonly practice: boolean;
  /** How many words still fit. It hints at the cheat, so show it only to a player who asks. */
  readonly candidates: number;
  /** The word, once the round is over. */
  readonly word?: string;
  /** The round is on the built-in list, whose words have meanings. Set once the round is over. */
  readonly isBuiltIn?: boolean;
  /** Just after a `hint`: the best letter, and whether the search proved that. */
  readonly hint?: { readonly letter: string | null; readonly exact: boolean };
  /** Just after a `review`. */
  readonly review?: Review;
}

/** The fields that the saved round of every mode has. */
export const progress = {
  seed,
  /** The host's answers are kept, so that a round resumes without asking it again. */
  answers: v.array(v.object({ guess: v.string(), pattern: v.string() })),
  hinted: flag,
  practice: flag,
  gaveUp: flag,
};

/** That part of a saved round. */
export type Progress = Infer<v.ObjectSchema<typeof progress, undefined>>;

/** A round under way. */
export interface Guessing<Saved extends Progress> extends Pick<HangmanView, "hint" | "review"> {
  readonly saved: Saved;
  readonly round: Round;
  /** The name of its word list, if it has one. */
  readonly list?: string;
  readonly keys: readonly string[];
  /** The moves that this mode has, besides guessing and giving up. */
  readonly extras: readonly HangmanMoveType[];
  /** Set by a mode that has ended the round in a way of its own. */
  readonly ending?: { readonly won: boolean; readonly word: string };
}

const WHILE_PLAYING: readonly HangmanMoveType[] = ["guess", "hint", "call", "giveUp"];

/** Makes any move but a call, which is the bluff's own. */
export function playHangman<State extends Guessing<Progress>>(
  before: State,
  move: HangmanMove,
): Result<State> {
  if (!openMoves(before).includes(move.type)) return refuse(before, move.type);
  const state = { ...before, hint: undefined, review: undefined };
  const { round } = state;
  switch (move.type) {
    case "guess": {
      const typed = readKeyed(move.text, state.keys);
      if (!typed.ok) return typed;
      const inKeys =
        spellingOf(round.settings.list)?.read(typed.value, round.position) ??
        withinKeys(typed.value, state.keys);
      const next = inKeys.ok ? guess(round, inKeys.value) : inKeys;
      return next.ok ? accept(moved(state, next.value)) : next;
    }
    case "hint": {
      const { letter, exact } = hint(round.position);
      return accept({ ...moved(state, round, { hinted: true }), hint: { letter, exact } });
    }
    case "retry": {
      const { from } = move;
      if (!round.turns[from]) return reject("no-turn", "There is no such guess to go back to.");
      return accept(moved(state, rewind(round, from), { practice: true, gaveUp: false }));
    }
    case "giveUp":
      return accept(moved(state, round, { gaveUp: true }));
    case "review":
      return accept({ ...state, review: reviewRound(round) });
    case "call":
      return accept(state);
  }
}

/** Strips a round of its secrets. */
export function viewHangman(state: Guessing<Progress>): HangmanView {
  const { round, saved, keys, hint, review } = state;
  const ending = endingOf(state);
  const spelling = spellingOf(round.settings.list);
  return {
    status: ending ? (ending.won ? "won" : "lost") : "playing",
    pattern: spelling?.show(round.position) ?? round.position.pattern,
    wrong: round.position.wrong,
    misses: round.settings.misses,
    missesLeft: round.missesLeft,
    guesses: round.turns.map(({ guess, kept }) => ({
      guess: (isWholeWord(guess) && kept.revealed > 0 && spelling?.name(guess)) || guess,
      hit: kept.revealed > 0,
    })),
    keys,
    language: spelling?.language,
    rightToLeft: isRightToLeft(round.secret),
    moves: openMoves(state),
    hinted: saved.hinted ?? false,
    practice: saved.practice ?? false,
    candidates: round.position.candidates.length,
    word: ending?.word,
    isBuiltIn: ending && state.list === ENGLISH,
    hint,
    review,
  };
}

/** The round's entry, once it is over. */
export function hangmanEntries(
  state: Guessing<Progress>,
  label: Pick<HangmanEntry, "mode" | "host" | "list"> & Partial<HangmanEntry>,
): HangmanEntry[] {
  const { hinted = false, practice = false } = state.saved;
  const ending = endingOf(state);
  return ending ? [{ ...movesOf(state.round), ...label, ...ending, hinted, practice }] : [];
}

/** How the round ended, if it has. */
export function endingOf({ round, saved, ending }: Guessing<Progress>): Guessing<never>["ending"] {
  const { status, word } = viewRound(saved.gaveUp ? { ...round, missesLeft: 0 } : round);
  if (ending || word === undefined) return ending;
  return { won: status === "won", word: spellingOf(round.settings.list)?.name(word) ?? word };
}

function openMoves(state: Guessing<Progress>): HangmanMoveType[] {
  const isPlaying = endingOf(state) === undefined;
  const needsGuess = ["call", "retry"];
  return (["guess", ...state.extras, "giveUp"] as const).filter(
    (type) =>
      WHILE_PLAYING.includes(type) === isPlaying &&
      (state.round.turns.length > 0 || !needsGuess.includes(type)),
  );
}

function refuse(state: Guessing<Progress>, type: HangmanMoveType): Result<never> {
  const isOver = endingOf(state) !== undefined;
  if (isOver && WHILE_PLAYING.includes(type)) return reject("over", "The round is over.");
  if (!state.extras.includes(type)) return reject("closed", `This round has no ${type}.`);
  return WHILE_PLAYING.includes(type) || isOver
    ? reject("too-early", "There is no answer yet. Guess a letter first.")
    : reject("too-early", "That comes after the round.");
}

function moved<State extends Guessing<Progress>>(
  state: State,
  round: Round,
  marks: Partial<Progress> = {},
): State {
  const answers = round.turns.map(({ guess, kept }) => ({ guess, pattern: kept.pattern }));
  return { ...state, round, saved: { ...state.saved, ...marks, answers } };
}
