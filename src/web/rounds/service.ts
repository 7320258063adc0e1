/** Runs in the worker: holds the lists, decks and history, and plays rounds on them. */
import type { Result } from "../../engine/errors.ts";
import type { Entry } from "../../engine/history/entries.ts";
import { parseLog } from "../../engine/history/log.ts";
import { type ModeName, type RoundOf, resume, start } from "../../play/by-name.ts";
import { parseWordList, type WordList } from "../../play/hangman/lists.ts";
import type { Stamp } from "../../play/record.ts";
import { MissingResource, titleOf } from "../../play/resources.ts";
import { type Deck, unpackDeck } from "../../play/twenty/decks.ts";

/** A round to start or to take up, and a move to make in it. */
export type Task = {
  readonly move?: unknown;
  readonly recorded: readonly Entry[];
  readonly stamp: Stamp;
} & ({ readonly setup: unknown } | { readonly saved: unknown });

/** A task, with its mode and the player's own date. The page holds the clock. */
export type Request = Task & { readonly mode: ModeName; readonly today: string };

/** The round afterwards. */
export interface Played<View = unknown> {
  readonly view: View;
  readonly saved: unknown;
  /** What history should hold of it. */
  readonly recorded: readonly Entry[];
}

/** A list or deck that the page must send first. */
export type Missing = Pick<MissingResource, "kind" | "resource">;

/** What the page is told of a list. */
export type ListSummary = Pick<WordList, "lengths" | "notices">;

const lists: Record<string, WordList> = Object.create(null);
const decks: Record<string, Deck> = Object.create(null);
let common = new Set<string>();
let history: readonly Entry[] = [];

/** Parses a list and keeps it. The built-in one comes with what the build knows of it. */
export function addList(
  name: string,
  content: string | Uint8Array,
  builtIn?: { common: string; misses: string },
): ListSummary {
  const list = parseWordList(content, titleOf(name));
  lists[name] = builtIn ? { ...list, suggestedMisses: JSON.parse(builtIn.misses) } : list;
  if (builtIn) common = new Set(builtIn.common.split("\n"));
  return { lengths: list.lengths, notices: list.notices };
}

/** Keeps a deck. A built-in one comes as the text that it ships as. */
export function addDeck(name: string, deck: Deck | string): void {
  decks[name] = typeof deck === "string" ? unpackDeck(deck) : deck;
}

/** Lets go of a deck that may have been edited or deleted. */
export function dropDeck(name: string): void {
  delete decks[name];
}

/** Takes the lines of history that the next round reads. */
export function recall(lines: readonly string[]): void {
  history = parseLog(lines, (entry) => entry).entries;
}

/** Starts or resumes a round, and makes a move. Throws if the round cannot be played. */
export function play(request: Request): Result<Played> | Missing {
  try {
    const before = roundOf(request);
    const after = request.move ? before.play(request.move as never) : undefined;
    if (after && !after.ok) return after;
    const round = after?.value ?? before;
    const recorded = round.record(request.recorded, request.stamp);
    return { ok: true, value: { view: round.view, saved: round.toJSON().round, recorded } };
  } catch (error) {
    if (error instanceof MissingResource) return { kind: error.kind, resource: error.resource };
    throw error;
  }
}

function roundOf(request: Request): RoundOf<ModeName> {
  const isCommon = (word: string) => common.has(word);
  const resources = { lists, decks, history, isCommon, today: request.today };
  return "setup" in request
    ? start(request.mode, request.setup as never, resources)
    : resume({ v: 1, mode: request.mode, round: request.saved }, resources);
}
