/**
 * A round that lives in a store, so that it outlasts a reload and several windows can play it. Each
 * move is made on the round as it is stored at that moment.
 */
import * as v from "valibot";
import { accept, InputError, type Result, reject } from "../errors.ts";
import { anyEntry, type Entry } from "../history/entries.ts";
import type { Infer } from "../schemas.ts";
import type { Store } from "../store.ts";
import { flag } from "./checks.ts";
import type { AnyMode } from "./mode.ts";
import type { Stamp } from "./record.ts";
import { MissingResource, type Resources } from "./resources.ts";
import { type Round, resumeMode, startMode } from "./round.ts";

/** The schema of a round in a store. */
export const storedRound = v.object({
  /** As its mode saves it. */
  saved: v.unknown(),
  /** What it has written to history. */
  recorded: v.optional(v.array(anyEntry), []),
  /** The ID under which a round without `recorded` wrote its entries. */
  id: v.optional(v.string()),
  /** No move has been made, so nothing is lost if another round takes its place. */
  isUntouched: flag,
});

/** A round in a store. */
export type StoredRound = Omit<Infer<typeof storedRound>, "recorded"> & Pick<Played, "recorded">;

/** A round to start or to take up, and a move to make in it. */
export type Task = {
  readonly move?: unknown;
  readonly recorded: readonly Entry[];
  readonly stamp: Stamp;
} & ({ readonly setup: unknown } | { readonly saved: unknown });

/** A round after a task. */
export interface Played {
  readonly saved: unknown;
  /** What history should hold of it. */
  readonly recorded: readonly Entry[];
}

/** What a front end lends to a kept round. */
export interface Keeping<After extends Played> {
  readonly store: Store<StoredRound>;
  readonly key: string;
  /** The setup of a round that begins now. */
  setup(): unknown;
  /** Has `carryOut` do a task, here or in a worker. */
  play(task: Task): Promise<Result<After>>;
  /** The time, with a fresh ID unless one is given. */
  stamp(id?: string): Stamp;
  /** Adds the entries that history lacks. False if they could not be stored. */
  record(entries: readonly Entry[]): Promise<boolean>;
  /** Tells the player why their round has given way to a new one. */
  explain(text: string): void;
}

/** A kept round as it stands. `isStored` is false if history could not take what it left. */
export type Kept<After> = Result<After & { readonly isStored: boolean }>;

/** Takes up the stored round and makes any move in it, or else begins one. */
export async function takeUp<After extends Played>(
  keeping: Keeping<After>,
  move?: unknown,
): Promise<Kept<After>> {
  const stored = await keeping.store.get(keeping.key);
  if (stored === undefined) return beginAnew(keeping);
  const { saved, recorded, id, isUntouched } = stored;
  const played = await keeping.play({ saved, recorded, move, stamp: keeping.stamp(id) });
  if (!played.ok && (played.reason === "damaged" || played.reason === "outdated")) {
    // If its list or deck changed after it had ended, nothing is lost and nothing need be said.
    if (played.reason === "damaged" || recorded.length === 0)
      keeping.explain(`Your last round could not go on. ${played.message} Here is a new one.`);
    return beginAnew(keeping);
  }
  if (!played.ok) return played;
  // A mere look leaves the round's record as it is, or windows would keep waking each other.
  const next = move ? recordOf(played.value) : recordOf({ ...played.value, saved }, isUntouched);
  let isCurrent = false;
  await keeping.store.change(keeping.key, (now) => {
    isCurrent = JSON.stringify(now) === JSON.stringify(stored);
    return isCurrent ? next : now;
  });
  // Another window moved meanwhile. Its move stands, and this one follows it.
  return isCurrent ? finish(keeping, played.value) : takeUp(keeping, move);
}

/** Begins a round in place of the stored one. */
export async function beginAnew<After extends Played>(
  keeping: Keeping<After>,
): Promise<Kept<After>> {
  const played = await keeping.play({
    setup: keeping.setup(),
    recorded: [],
    stamp: keeping.stamp(),
  });
  if (!played.ok) return played;
  await keeping.store.change(keeping.key, () => recordOf(played.value, true));
  return finish(keeping, played.value);
}

/** Does a task in a mode. Throws if a new round cannot be played, or lacks a resource. */
export function carryOut<Needs extends Resources>(
  mode: AnyMode,
  task: Task,
  resources: Needs,
): Result<Played & { readonly round: Round<unknown, unknown> }> {
  const before =
    "setup" in task
      ? accept(startMode(mode, task.setup, resources))
      : resumed(mode, task.saved, resources);
  const after = before.ok && task.move ? before.value.play(task.move) : before;
  if (!after.ok) return after;
  const round = after.value;
  const recorded = round.record(task.recorded, task.stamp);
  return accept({ round, saved: round.toJSON().round, recorded });
}

function resumed(
  mode: AnyMode,
  saved: unknown,
  resources: Resources,
): Result<Round<unknown, unknown>> {
  if (!v.is(mode.schemas.saved, saved)) return reject("damaged", "It was damaged.");
  try {
    return accept(resumeMode(mode, saved, resources));
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof MissingResource) throw error;
    return reject("outdated", error.message);
  }
}

function recordOf({ saved, recorded }: Played, isUntouched?: boolean): StoredRound {
  return { saved, recorded, ...(isUntouched && { isUntouched }) };
}

async function finish<After extends Played>(
  keeping: Keeping<After>,
  played: After,
): Promise<Kept<After>> {
  return accept({ ...played, isStored: await keeping.record(played.recorded) });
}
