/** The rules of the race, as a state and the moves that the player and the threads make. */
import { accept, InputError, type Result, reject, unwrap } from "../../core/errors.ts";
import type { Random } from "../../core/random.ts";
import { merkleRoot } from "../../merkle/rules/root.ts";
import { readRoot } from "../../merkle/rules/schemes.ts";

/** The words that the builder needs. */
export const WORDS = 4;
/** The words that the rogue needs. */
export const STRIKES = 3;
/** Hard mode's times, in seconds: how long a word must sit, and how long the round lasts. */
export const HARD = { settle: 2, limit: 60 } as const;

/** A thread that takes words from the slot. */
export type Grabber = "builder" | "rogue";

/** Why a race ended. */
export type Reason = "match" | "mismatch" | "strikes" | "timeout";

/** A race. Times are seconds since its start. */
export interface Race {
  /** The root that the player predicted. */
  readonly expected: string;
  readonly hard: boolean;
  /** The one shared slot, and when its word went in. */
  readonly slot: { readonly word: string; readonly since: number } | null;
  /** The builder's words. */
  readonly built: readonly string[];
  /** The rogue's words: one for each strike. */
  readonly stolen: readonly string[];
  /** The root that the builder has published. */
  readonly root: string | null;
}

/** Starts a race towards a root. Throws an `InputError` if that is no root. */
export function startRace(expected: string, hard: boolean = false): Race {
  if (typeof hard === "object") throw new InputError("Hard mode is set by true or false.");
  return {
    expected: unwrap(readRoot(expected)),
    hard,
    slot: null,
    built: [],
    stolen: [],
    root: null,
  };
}

/** Reads the player's prediction: a pasted root, or the four words that make it. */
export function readPrediction(typed: string): Result<{ root: string; words?: string[] }> {
  const words = typed.trim().split(/\s+/);
  if (words.length === WORDS) return accept({ root: merkleRoot(words), words });
  const root = readRoot(typed);
  if (root.ok) return accept({ root: root.value });
  return reject(root.reason, `${root.message} Or type exactly four words.`);
}

/** Reads a typed word. Only its ends are trimmed. */
export function readRaceWord(typed: string): Result<string, "empty"> {
  return typed.trim() ? accept(typed.trim()) : reject("empty", "An empty line is not a word.");
}

/** Draws a sleep: 3 to 7 whole seconds. */
export function drawSleep(random: Random): number {
  return 3 + Math.floor(random() * 5);
}

/** Whether the grabbing is over, however late the monitor looks. */
export function isSettled(race: Race, time: number): boolean {
  const outOfTime = race.hard && time >= HARD.limit;
  return race.built.length === WORDS || race.stolen.length === STRIKES || outOfTime;
}

/** Whether the word in the slot has yet to sit long enough for the builder. */
export function isFresh({ hard, slot }: Race, time: number): boolean {
  return hard && slot !== null && time - slot.since < HARD.settle;
}

/** The whole seconds that a hard race has left. */
export function secondsLeft(time: number): number {
  return Math.max(0, Math.ceil(HARD.limit - time));
}

/** The player puts a word in the slot, over any that is there. */
export function offer(race: Race, typed: string, time: number): Result<Race, "empty" | "over"> {
  const word = readRaceWord(typed);
  if (!word.ok) return word;
  if (isSettled(race, time)) return reject("over", "No more words are being taken.");
  return accept({ ...race, slot: { word: word.value, since: time } });
}

/** A thread takes the word and empties the slot. As that is one step, no word is taken twice. */
export function grab(
  race: Race,
  thread: Grabber,
  time: number,
): Result<{ race: Race; word: string }, "empty" | "fresh" | "over"> {
  if (isSettled(race, time)) return reject("over", "No more words are being taken.");
  if (!race.slot) return reject("empty", "The slot is empty.");
  const { word } = race.slot;
  if (thread === "rogue") {
    return accept({ race: { ...race, slot: null, stolen: [...race.stolen, word] }, word });
  }
  if (isFresh(race, time)) return reject("fresh", "The word is too fresh.");
  return accept({ race: { ...race, slot: null, built: [...race.built, word] }, word });
}

/** The builder publishes the root of its four words. */
export function publish(race: Race, root: string): Race {
  return { ...race, root };
}

/** What the monitor concludes from one look, if anything. */
export function judge(race: Race, time: number): Reason | undefined {
  if (race.root !== null) return race.root === race.expected ? "match" : "mismatch";
  if (race.stolen.length === STRIKES) return "strikes";
  // A builder that got its last word in time may still be hashing.
  return race.built.length < WORDS && isSettled(race, time) ? "timeout" : undefined;
}
