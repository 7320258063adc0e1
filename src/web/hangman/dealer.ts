/** The page's side of Hangman's worker: gives it word lists, and starts rounds. */
import type { WordList } from "../../engine/hangman/word-list.ts";
import { LIMITS } from "../../engine/limits.ts";
import { bytesOf } from "../parts/forms.tsx";
import { randomHex } from "../storage/saved.ts";
import { openShelf, type Shelf } from "../storage/shelf.ts";
import { connect, type Remote } from "../workers/remote.ts";
import type * as api from "./table.ts";
import type { SavedRound, Setup, Table } from "./table.ts";
import TableWorker from "./worker.ts?worker&inline";

/** A player's word list, as its file was. */
export interface StoredList {
  readonly v: 1;
  readonly name: string;
  readonly bytes: Uint8Array;
}

type Summary = Omit<WordList, "words">;

/** The worker's functions. */
export const table: Remote<typeof api> = connect(new TableWorker());

/** The player's own word lists. */
export const ownLists: Shelf<StoredList> = openShelf(
  "words",
  (value): value is StoredList => (value as StoredList).v === 1,
);

const loaded = new Map<string, Summary>();

/** Makes sure that the worker has a list. */
export async function openList(name: string): Promise<Summary> {
  const summary = loaded.get(name) ?? (await loadList(name));
  loaded.set(name, summary);
  return summary;
}

/** Reads a player's file, and keeps it if it is a word list. */
export async function importList(file: File): Promise<Summary & { name: string }> {
  const [name, bytes] = [
    `file:${file.name}`,
    await bytesOf(file, LIMITS.wordListBytes, "a word list"),
  ];
  const summary = await table.load(name, bytes);
  loaded.set(name, summary);
  await ownLists.change([name], () => ({ v: 1, name, bytes }));
  return { ...summary, name };
}

/** Deals a new round. */
export function deal(
  setup: Setup,
  marks: Pick<SavedRound, "practice" | "result"> = {},
): Promise<Table> {
  return resume({ setup, seed: randomHex(), answers: [], ...marks });
}

/** Takes up a saved round. */
export async function resume(saved: SavedRound): Promise<Table> {
  await openList("list" in saved.setup ? saved.setup.list : "english");
  return table.show(saved);
}

async function loadList(name: string): Promise<Summary> {
  if (name === "english") {
    const { english, common } = await import("./english.ts");
    return table.load(name, english, common);
  }
  const stored = await ownLists.get(name);
  if (!stored)
    throw new Error("That word list is no longer stored. Choose another in the settings.");
  return table.load(name, stored.bytes);
}
