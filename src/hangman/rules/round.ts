/** A round of Hangman: its state, its one move, and what the player may see of it. */
import { accept, InputError, type Result, reject, unwrap } from "../../core/errors.ts";
import { best } from "../../core/lists.ts";
import { pick, type Random, seededRandom } from "../../core/random.ts";
import { blanksIn, isWholeWord } from "../../core/text/letters.ts";
import { type Family, keep, partition } from "./families.ts";
import type { Host } from "./host.ts";
import { greedy } from "./hosts/greedy.ts";
import {
  type Board,
  emptyBoard,
  type GuessProblem,
  type Position,
  positionOf,
  readGuess,
} from "./position.ts";
import { readLength, readMisses } from "./settings.ts";
import type { WordList } from "./word-list.ts";

/** Everything that decides a round, apart from the guesses. */
export interface Settings {
  readonly list: WordList;
  readonly length: number;
  /** The round is lost on this many wrong guesses. */
  readonly misses: number;
  readonly seed: string;
  /** `greedy` unless given. */
  readonly host?: Host;
  /** A board to start from, as in a puzzle. Its wrong letters cost nothing. */
  readonly board?: Board;
  /** Tells the `obscure` host which words most people know. None, unless given. */
  readonly isCommon?: (word: string) => boolean;
  /** The word that is named at the end is a common one, if any is left. */
  readonly namesCommon?: boolean;
}

/** One guess and the host's answer. */
export interface Turn {
  readonly guess: string;
  /** The position and the misses left when it was made. */
  readonly before: Position;
  readonly missesBefore: number;
  readonly families: readonly Family[];
  readonly kept: Family;
}

/** The whole state of a round, secrets included. Show players `viewRound` of it. */
export interface Round {
  readonly settings: Settings;
  /** Drawn at the start. It means something only while it is still a candidate. */
  readonly secret: string;
  readonly position: Position;
  readonly missesLeft: number;
  readonly turns: readonly Turn[];
}

/** What the player may see. */
export interface RoundView extends Board {
  readonly missesLeft: number;
  readonly status: "playing" | "won" | "lost";
  /** The word, once the round is over. */
  readonly word?: string;
}

/** Starts a round. Throws an `InputError` for settings that cannot be played. */
export function startRound(settings: Settings): Round {
  const length = unwrap(readLength(settings.list, String(settings.length)));
  const missesLeft = unwrap(readMisses(String(settings.misses)));
  const position = positionOf(settings.list.words(length), settings.board ?? emptyBoard(length));
  const secret = pick(position.candidates, seededRandom(`${settings.seed}/secret`));
  return { settings, secret, position, missesLeft, turns: [] };
}

/** Plays a letter or a whole word, as the player typed it. */
export function guess(round: Round, typed: string): Result<Round, GuessProblem> {
  if (statusOf(round) !== "playing") return reject("over", "The round is over.");
  const read = readGuess(round.position, typed);
  if (!read.ok) return read;
  const families = partition(round.position, read.value);
  return accept(advance(round, read.value, families, answer(round, read.value, families)));
}

/** Rebuilds a saved round from the answers that were given, whatever the host would say today. */
export function replay(
  settings: Settings,
  answers: readonly { readonly guess: string; readonly pattern: string }[],
): Round {
  return answers.reduce((round, { guess, pattern }) => {
    const families = partition(round.position, guess);
    const kept = families.find((family) => family.pattern === pattern);
    if (!kept) throw new InputError(`No word in the list fits ${pattern} any more.`);
    return advance(round, guess, families, kept);
  }, startRound(settings));
}

/** The round as it stood after its first `turns` guesses. */
export function rewind(round: Round, turns: number): Round {
  const next = round.turns[turns];
  if (!next) return round;
  const { before: position, missesBefore: missesLeft } = next;
  return { ...round, position, missesLeft, turns: round.turns.slice(0, turns) };
}

/** Strips a round of its secrets. */
export function viewRound(round: Round): RoundView {
  const { pattern, wrong, candidates } = round.position;
  const view = { pattern, wrong, missesLeft: round.missesLeft, status: statusOf(round) };
  if (view.status === "playing") return view;
  const { seed, namesCommon, isCommon } = round.settings;
  const common = namesCommon && isCommon ? candidates.filter(isCommon) : [];
  const choices = common.length > 0 ? common : candidates;
  // The secret was drawn evenly, so where it has survived it is an even draw from the survivors.
  const word = choices.includes(round.secret)
    ? round.secret
    : pick(choices, seededRandom(`${seed}/named`));
  return { ...view, word };
}

/** The randomness that the host is given on a turn. */
export function drawsFor({ settings }: Round, turn: number): Random {
  return seededRandom(`${settings.seed}/${turn}`);
}

function statusOf({ position, missesLeft }: Round): RoundView["status"] {
  if (blanksIn(position.pattern) === 0) return "won";
  return missesLeft === 0 ? "lost" : "playing";
}

function answer(round: Round, guess: string, families: readonly Family[]): Family {
  const { host = greedy, isCommon = () => false } = round.settings;
  if (isWholeWord(guess) && !host.admitsWords)
    return best(families, (family) => [-family.revealed]);
  const random = drawsFor(round, round.turns.length);
  const { missesLeft, secret } = round;
  const kept = host(families, { guess, missesLeft, secret, isCommon, random });
  if (!families.includes(kept)) throw new TypeError("A host must return one of the families.");
  return kept;
}

function advance(round: Round, guess: string, families: readonly Family[], kept: Family): Round {
  const turn = { guess, before: round.position, missesBefore: round.missesLeft, families, kept };
  return {
    ...round,
    position: keep(round.position, guess, kept),
    missesLeft: round.missesLeft - (kept.revealed === 0 ? 1 : 0),
    turns: [...round.turns, turn],
  };
}
