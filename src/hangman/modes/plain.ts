/** Hangman against a host that may never have picked a word. */

import * as v from "valibot";
import { seed, whole } from "../../core/modes/checks.ts";
import type { Mode } from "../../core/modes/mode.ts";
import type { Infer } from "../../core/schemas.ts";
import { replay, type Settings } from "../rules/round.ts";
import type { HangmanResources } from "./game.ts";
import { HANGMAN_GAME } from "./game.ts";
import {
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
import { checkList, ENGLISH, hostIn, listChecksum, listIn } from "./lists.ts";
import { settleSizes } from "./sizes.ts";

/** The schema of what can be chosen for any round on a word list. */
export const listSetup = v.strictObject({
  seed,
  /** The name of one of the resources' lists; `english` unless given. */
  list: v.optional(v.string()),
  /** Drawn by the seed unless given. */
  length: v.optional(whole),
  /** Enough to beat any host unless given. */
  misses: v.optional(whole),
});

/** What can be chosen for any round on a word list. */
export type ListSetup = Infer<typeof listSetup>;

const setupSchema = v.strictObject({
  ...listSetup.entries,
  /** `greedy` unless given. */
  host: v.optional(v.string()),
});

/** How a round of plain Hangman is set up. */
export type HangmanSetup = Infer<typeof setupSchema>;

/** The fields of a saved setup, for a mode's schema. */
export const savedSetup = {
  list: v.string(),
  host: v.string(),
  length: whole,
  misses: whole,
  checksum: v.optional(whole),
};

const savedSchema = v.object({ ...progress, setup: v.object(savedSetup) });

/** A saved round on a word list. */
export type SavedOnList = Infer<typeof savedSchema>;

/** A round on a word list, before its first guess. */
export function beginOnList(setup: HangmanSetup, resources: HangmanResources): SavedOnList {
  const { seed, list = ENGLISH, host = "greedy" } = setup;
  const sizes = settleSizes(listIn(resources, list), setup);
  return { setup: { list, host, ...sizes }, seed, answers: [] };
}

/** The engine's settings for a saved round. */
export function settingsOnList(
  { setup, seed }: SavedOnList,
  resources: HangmanResources,
): Settings {
  const { length, misses } = setup;
  const list = listIn(resources, setup.list);
  checkList(setup.list, list, length, setup.checksum);
  const host = hostIn(resources, setup.host);
  return { list, length, misses, seed, host, isCommon: resources.isCommon };
}

/** A round to save. The checksum waits until now, so that the first guess does not wait for it. */
export function saveOnList<Saved extends SavedOnList>({ saved, round }: Guessing<Saved>): Saved {
  const { list, length, checksum = listChecksum(list, round.settings.list, length) } = saved.setup;
  return { ...saved, setup: { ...saved.setup, checksum } };
}

/** Plain Hangman. */
export const hangman: Mode<
  HangmanSetup,
  SavedOnList,
  Guessing<SavedOnList>,
  HangmanMove,
  HangmanView,
  HangmanResources
> = {
  name: "hangman",
  title: HANGMAN_GAME.title,
  game: HANGMAN_GAME,
  command: "hangman",
  counting: {
    recordedAs: ["plain"],
    rowOf: ({ host = "" }) => ({ name: host, title: `Hangman, ${host} host` }),
  },
  schemas: { setup: setupSchema, saved: savedSchema, move: hangmanMove },
  begin: beginOnList,
  restore(saved, resources) {
    const settings = settingsOnList(saved, resources);
    return {
      saved,
      list: saved.setup.list,
      round: replay(settings, saved.answers),
      keys: keysFor(settings.list, settings.length),
      extras: ["hint", "review", "retry"],
    };
  },
  play: playHangman,
  view: viewHangman,
  entries(state) {
    const { host, list } = state.saved.setup;
    return hangmanEntries(state, { mode: "plain", host, list });
  },
  save: saveOnList,
};
