/** Where the round of a set is kept, and what becomes of it when the set changes. */
import { checksumOf } from "../../core/text/checksum.ts";
import { savedKeys } from "../../core/web/quick-store.ts";
import { dropRound, roundKey, roundNamed, tabRounds } from "../../core/web/rounds/stores.ts";
import type { SavedSet } from "../modes/set.ts";
import { TOPIC_ROUNDS } from "../modes/topics.ts";
import type { WordSet } from "../rules/set.ts";
import { contentOf } from "./store.ts";

/** A round is named by the set's content, so its link and a kept copy go on from the same place. */
export function roundNameOf(set: WordSet): string {
  return `hangman/set/${checksumOf(contentOf(set))}`;
}

/** Whether an edit would clear a round in which something has been played. */
export function clearsRound(from: WordSet, to: WordSet): boolean {
  const saved = roundNamed(roundNameOf(from))?.saved as SavedSet | undefined;
  return saved !== undefined && isBegun(saved) && rulesOf(from) !== rulesOf(to);
}

/** A round goes on after an edit, unless that changed the words or the way they are guessed. */
export function carryRound(from: WordSet, to: WordSet): void {
  const round = roundNamed(roundNameOf(from));
  dropRound(roundNameOf(from));
  if (!round || rulesOf(from) !== rulesOf(to)) return;
  const saved = round.saved as SavedSet;
  tabRounds.change(roundKey(roundNameOf(to)), () => ({
    ...round,
    saved: { ...saved, setup: { ...saved.setup, set: to } },
  }));
}

/**
 * The name of a topic's round. A topic's words change with its deck, so a round that is under way
 * is found by its title.
 */
export function roundNameOfTopic(set: WordSet): string {
  const isOfTopic = (name: string) => {
    const { setup, order, scores } = (roundNamed(name)?.saved ?? {}) as Partial<SavedSet>;
    const size = Number(scores?.[0]?.split(" of ")[1] ?? order?.length);
    return (
      setup?.set?.title === set.title && size === TOPIC_ROUNDS && size < setup.set.entries.length
    );
  };
  const names = savedKeys().flatMap((key) => /^round\/(hangman\/set\/.*)/.exec(key)?.[1] ?? []);
  return names.sort().find(isOfTopic) ?? roundNameOf(set);
}

function rulesOf({ language, misses, entries }: WordSet): string {
  return JSON.stringify([language, misses, entries.map(({ text }) => text)]);
}

function isBegun({ answers, results, scores }: SavedSet): boolean {
  return [answers, results, scores].some((played) => played.length > 0);
}
