/** Runs in the worker: replays a saved round on the engine, and gives what the screen may show. */
import { hexToBytes } from "@noble/hashes/utils.js";
import { accept, InputError, type Result } from "../../engine/errors.ts";
import { hint, suggestMisses } from "../../engine/hangman/advice.ts";
import { dailyPuzzle, dailySettings, type Puzzle, shareText } from "../../engine/hangman/daily.ts";
import { hostNamed } from "../../engine/hangman/hosts/all.ts";
import { alphabetOf } from "../../engine/hangman/letters.ts";
import { type Review, reviewRound } from "../../engine/hangman/review.ts";
import {
  guess,
  type Round,
  type RoundView,
  replay,
  rewind,
  type Settings,
  viewRound,
} from "../../engine/hangman/round.ts";
import { suggestLength } from "../../engine/hangman/settings.ts";
import { parseWordList, type WordList } from "../../engine/hangman/word-list.ts";
import { type HangmanEntry, movesOf } from "../../engine/history/entries.ts";
import { pick, seededRandom } from "../../engine/random.ts";
import { A_TO_Z, alphabetFor } from "../../engine/seal/alphabets.ts";
import {
  bluffSettings,
  type Call,
  call,
  type Reckoning,
  reckon,
  sealRound,
} from "../../engine/seal/bluff.ts";
import { challengeLabel, challengeSettings, ownUp } from "../../engine/seal/challenge.ts";
import type { Challenge } from "../../engine/seal/link.ts";

/** What a round is played on. A bluff has the key of its seal. */
export type Setup =
  | {
      readonly mode: "plain" | "bluff";
      readonly list: string;
      readonly host: string;
      readonly length: number;
      readonly misses: number;
      readonly key?: string;
    }
  | { readonly mode: "daily"; readonly puzzle: Puzzle }
  | { readonly mode: "challenge"; readonly challenge: Challenge };

/** A round as it is stored. */
export interface SavedRound {
  readonly setup: Setup;
  readonly seed: string;
  readonly answers: readonly { readonly guess: string; readonly pattern: string }[];
  readonly hinted?: boolean;
  readonly practice?: boolean;
  /** The daily result that was earned before this practice. */
  readonly result?: string;
  /** How many guesses had been made when the bluff was called. */
  readonly calledAt?: number;
}

/** What the screen draws. */
export interface Table extends RoundView {
  readonly saved: SavedRound;
  readonly entries: readonly HangmanEntry[];
  readonly misses: number;
  readonly alphabet: readonly string[];
  readonly candidates: number;
  /** The best letter, just after a hint. */
  readonly tip?: string | null;
  readonly bluff?: { readonly root: string; readonly call?: Call; readonly reckoning?: Reckoning };
  /** At the end: a daily result to pass on, and what a challenge has to admit. */
  readonly share?: string;
  readonly admission?: string;
}

const FEW_WORDS = 200;

const lists = new Map<string, WordList>();
let common = new Set<string>();

/** Parses a list and keeps it under a name. The built-in one comes with its common words. */
export function load(
  name: string,
  content: string | Uint8Array,
  commonWords?: string,
): Omit<WordList, "words"> {
  const list = parseWordList(content, name.replace(/^file:/, ""));
  lists.set(name, list);
  if (commonWords) common = new Set(commonWords.split("\n"));
  return { lengths: list.lengths, skipped: list.skipped };
}

/** Settles a length and misses that the player left open. */
export function suggest(
  name: string,
  seed: string,
  wanted: { length?: number; misses?: number },
): { length: number; misses: number } {
  const list = listNamed(name);
  // The greedy host always answers alike, so it is the length that keeps rounds fresh.
  const pleasant = list.lengths.filter((length) => length >= 6 && length <= 9);
  const length = wanted.length ?? pick([...pleasant, suggestLength(list)], seededRandom(seed));
  return { length, misses: wanted.misses ?? suggestMisses(list, length) };
}

/** The puzzle of a day. */
export function puzzleOf(date: string): Puzzle {
  return dailyPuzzle(listNamed("english"), date);
}

/** Draws up the table for a saved round. */
export function show(saved: SavedRound): Table {
  return tableOf(saved, roundOf(saved));
}

function tableOf(saved: SavedRound, round: Round): Table {
  const { setup, hinted = false, practice = false } = saved;
  const sealed = sealOf(saved, round);
  const view = viewRound(round);
  const { list, length, misses } = round.settings;
  const table = {
    ...view,
    saved,
    misses,
    alphabet:
      setup.mode === "challenge" ? (alphabetFor(round.secret) ?? []) : keysFor(list, length),
    candidates: round.position.candidates.length,
    bluff: sealed && { root: sealed.bluff.seal.root, call: sealed.made },
  };
  if (!isOver(round, sealed?.made)) return { ...table, entries: [] };

  const reckoning = sealed && reckon(round, sealed.bluff, sealed.made);
  const [won, word] = [reckoning?.won ?? view.status === "won", view.word ?? round.secret];
  return {
    ...table,
    status: won ? "won" : "lost",
    word,
    entries: [
      {
        ...movesOf(round),
        ...labelOf(setup),
        won,
        word,
        hinted,
        practice,
        ...(reckoning && { points: reckoning.points }),
      },
    ],
    bluff: table.bluff && { ...table.bluff, reckoning },
    share:
      setup.mode === "daily" && !practice
        ? shareText(setup.puzzle, round, { hinted })
        : saved.result,
    admission: setup.mode === "challenge" ? ownUp(setup.challenge) : undefined,
  };
}

/** Plays a letter or a word. */
export function play(saved: SavedRound, typed: string): Result<Table> {
  const round = roundOf(saved);
  // Keys can be pressed faster than the screen learns that the round has ended.
  if (isOver(round, sealOf(saved, round)?.made)) return accept(tableOf(saved, round));
  const next = guess(round, typed);
  if (!next.ok) return next;
  const answers = next.value.turns.map(({ guess, kept }) => ({ guess, pattern: kept.pattern }));
  return accept(tableOf({ ...saved, answers }, next.value));
}

/** Gives the best letter, and marks the round. */
export function giveHint(saved: SavedRound): Result<Table> {
  const round = roundOf(saved);
  return accept({
    ...tableOf({ ...saved, hinted: true }, round),
    tip: hint(round.position).letter,
  });
}

/** Goes back to before a guess, as practice. */
export function goBack(saved: SavedRound, turns: number): Result<Table> {
  return accept(
    show({
      ...saved,
      answers: saved.answers.slice(0, turns),
      practice: true,
      result: show(saved).share ?? saved.result,
    }),
  );
}

/** Calls the bluff. */
export function callBluff(saved: SavedRound): Result<Table> {
  const round = roundOf(saved);
  const sealed = sealOf(saved, round);
  if (!sealed) throw new InputError("Only a sealed round can be called.");
  const made = call(round, sealed.bluff, sealed.made);
  return made.ok ? accept(tableOf({ ...saved, calledAt: round.turns.length }, round)) : made;
}

/** The confession. */
export function review(saved: SavedRound): Review {
  return reviewRound(roundOf(saved));
}

function isOver(round: Round, made: Call | undefined): boolean {
  return viewRound(round).status !== "playing" || made?.caught === true;
}

function listNamed(name: string): WordList {
  const list = lists.get(name);
  if (!list) throw new InputError("Its word list is no longer stored.");
  return list;
}

/** The list's letters. A few words would be spelled out by their own, so they get company. */
function keysFor(list: WordList, length: number): string[] {
  const own = list.words(length);
  const words =
    own.length < FEW_WORDS
      ? list.lengths.flatMap((other) => list.words(other).slice(0, FEW_WORDS))
      : own;
  const letters = alphabetOf(words);
  return letters.some((letter) => A_TO_Z.includes(letter))
    ? alphabetOf([...A_TO_Z, ...letters])
    : letters;
}

function labelOf(setup: Setup): Pick<HangmanEntry, "mode" | "host" | "list" | "date"> {
  const { mode } = setup;
  if (mode === "daily") return { mode, host: "perfect", list: "english", date: setup.puzzle.date };
  if (mode === "challenge") return challengeLabel(setup.challenge);
  return { mode, host: mode === "bluff" ? "bluff" : setup.host, list: setup.list };
}

function roundOf(saved: SavedRound): Round {
  return replay({ ...settingsOf(saved), isCommon: (word) => common.has(word) }, saved.answers);
}

function settingsOf({ setup, seed }: SavedRound): Settings {
  const list = listNamed(labelOf(setup).list);
  if (setup.mode === "daily") return dailySettings(list, setup.puzzle);
  if (setup.mode === "challenge") return challengeSettings(setup.challenge, list, seed);
  const settings = {
    list,
    length: setup.length,
    misses: setup.misses,
    seed,
    host: hostNamed(setup.host).host,
  };
  return setup.mode === "bluff" ? bluffSettings(settings) : settings;
}

function sealOf({ setup, calledAt }: SavedRound, round: Round) {
  if (setup.mode !== "bluff") return undefined;
  const bluff = sealRound(round, hexToBytes(setup.key ?? ""));
  const made = calledAt === undefined ? undefined : call(rewind(round, calledAt), bluff);
  return { bluff, made: made?.ok ? made.value : undefined };
}
