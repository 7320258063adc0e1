/** The modes as one table, and what follows from them. */
import type { GameFacts } from "../../core/history/counting.ts";
import {
  type Entry,
  type EntryKind,
  type ForgetEntry,
  forgetEntry,
} from "../../core/history/entries.ts";
import type { AnyMode } from "../../core/modes/mode.ts";
import type { HangmanResources } from "../../hangman/modes/game.ts";
import type { HangmanEntry } from "../../hangman/rules/entry.ts";
import type { RaceEntry } from "../../race/rules/entry.ts";
import type { TwentyResources } from "../../twenty/modes/game.ts";
import type { LessonEntry, TwentyEntry } from "../../twenty/rules/entries.ts";
import { HANGMAN_MODES, OTHER_MODES, TWENTY_MODES } from "./modes.ts";

/** Every mode, by its name. */
export const MODES_BY_NAME = { ...HANGMAN_MODES, ...TWENTY_MODES, ...OTHER_MODES };

/** Every mode, in the order of the menu. */
export const MODES: readonly AnyMode[] = Object.values(MODES_BY_NAME);

/** Every game. */
export const ALL_GAMES: readonly GameFacts[] = [
  ...new Set(MODES.flatMap(({ game }) => game ?? [])),
];

/** Every kind of entry that history holds. */
export const KINDS: readonly EntryKind[] = [
  ...ALL_GAMES.flatMap(({ rounds, otherKinds = [] }) => [rounds, ...otherKinds]),
  forgetEntry,
];

/** The content of any entry. */
export type AnyContent = HangmanEntry | TwentyEntry | LessonEntry | RaceEntry | ForgetEntry;

/** One line of the history. */
export type AnyEntry<Kind extends AnyContent = AnyContent> = Entry<Kind>;

/** Everything that a round may need from outside. Each mode takes only its own part. */
export type AllResources = HangmanResources & TwentyResources;
