/** A friend's challenge: their own word or phrase, or a host that looks the same until the end. */

import * as v from "valibot";
import { type Entry, inForce, isKind } from "../../core/history/entries.ts";
import { flag, seed } from "../../core/modes/checks.ts";
import type { Mode } from "../../core/modes/mode.ts";
import type { Infer } from "../../core/schemas.ts";
import { alphabetFor } from "../../core/text/alphabets.ts";
import { lettersOf } from "../../core/text/letters.ts";
import type { HangmanResources } from "../../hangman/modes/game.ts";
import { HANGMAN_GAME } from "../../hangman/modes/game.ts";
import {
  endingOf,
  type Guessing,
  type HangmanMove,
  type HangmanView,
  hangmanEntries,
  hangmanMove,
  playHangman,
  progress,
  viewHangman,
} from "../../hangman/modes/guessing.ts";
import { ENGLISH, hostIn, listIn } from "../../hangman/modes/lists.ts";
import { restorePhrase } from "../../hangman/modes/phrase.ts";
import { type HangmanEntry, hangmanEntry } from "../../hangman/rules/entry.ts";
import { fair } from "../../hangman/rules/hosts/fair.ts";
import { replay, type Settings } from "../../hangman/rules/round.ts";
import { parseWordList } from "../../hangman/rules/word-list.ts";
import type { Challenge } from "../rules/rally.ts";
import { hangmanSecret, idOf } from "../rules/rally.ts";

const savedSetup = {
  /** As `parseLink` of `fibber/seal` gives it. */
  challenge: hangmanSecret,
  /** Tells apart challenges that have the same secret. */
  id: v.optional(v.string()),
};

const setupSchema = v.strictObject({
  ...savedSetup,
  seed,
  /** Keeps the round out of statistics, even if history does not hold it. */
  practice: flag,
});

/** How a challenge is set up. */
export type ChallengeSetup = Infer<typeof setupSchema>;

/** What the player sees of a challenge. */
export interface ChallengeView extends HangmanView {
  readonly challenge: {
    /** The sender's hint, which may be empty. */
    readonly clue: string;
    /** Who really chose the word, once the round is over. */
    readonly admission?: string;
    /** After practice, the round that counts, if history has it. */
    readonly first?: HangmanEntry;
  };
}

const savedSchema = v.object({ ...progress, setup: v.object(savedSetup) });

type Saved = Infer<typeof savedSchema>;
type State = Guessing<Saved> & { readonly first?: HangmanEntry };

/** A challenge. One that was finished before is practice. */
export const challenge: Mode<
  ChallengeSetup,
  Saved,
  State,
  HangmanMove,
  ChallengeView,
  HangmanResources
> = {
  name: "challenge",
  title: "Challenge",
  game: HANGMAN_GAME,
  reads: { kinds: [hangmanEntry], mode: "challenge" },
  counting: { onceFor: ({ link }) => link },
  schemas: { setup: setupSchema, saved: savedSchema, move: hangmanMove },
  begin({ seed, practice, ...setup }, { history = [] }) {
    const wasPlayed = history.some((entry) => isRoundOf(setup, entry));
    return { setup, seed, answers: [], practice: practice || wasPlayed };
  },
  // A hint would read out a friend's word, and going back would show which kind this is.
  restore(saved, resources) {
    const { challenge } = saved.setup;
    const earlier = saved.practice ? inForce(resources.history ?? [], hangmanEntry) : [];
    const first = earlier.find((entry) => !entry.practice && isRoundOf(saved.setup, entry));
    if ("phrase" in challenge) return { ...restorePhrase(saved, challenge), first };
    const round = replay(settingsOf(challenge, saved.seed, resources), saved.answers);
    const list = "host" in challenge ? ENGLISH : undefined;
    return { saved, round, list, first, keys: alphabetFor(round.secret) ?? [], extras: ["review"] };
  },
  play: playHangman,
  view(state) {
    const { challenge } = state.saved.setup;
    const clue = "hint" in challenge ? challenge.hint : "";
    const admission = endingOf(state) && admissionOf(challenge);
    // A friend's phrase names its language, so a host in disguise does too.
    const disguise = "host" in challenge && { language: "en" };
    return {
      ...viewHangman(state),
      ...disguise,
      challenge: { clue, admission, first: endingOf(state) && state.first },
    };
  },
  entries(state) {
    const { challenge, id = idOf(challenge) } = state.saved.setup;
    const host = "host" in challenge ? challenge.host : "friend";
    return hangmanEntries(state, { mode: "challenge", host, list: ENGLISH, link: id });
  },
  save: ({ saved }) => saved,
};

function settingsOf(
  challenge: Exclude<Challenge, { phrase: string }>,
  seed: string,
  resources: HangmanResources,
): Settings {
  const shared = { misses: challenge.misses, seed, isCommon: resources.isCommon };
  if ("word" in challenge) {
    const { word } = challenge;
    return { ...shared, list: parseWordList(word), length: lettersOf(word).length, host: fair };
  }
  const { length, host } = challenge;
  return { ...shared, list: listIn(resources, ENGLISH), length, host: hostIn(resources, host) };
}

function isRoundOf({ challenge, id = idOf(challenge) }: Saved["setup"], entry: Entry): boolean {
  if (!isKind(entry, hangmanEntry) || entry.mode !== "challenge") return false;
  if (entry.link !== undefined) return entry.link === id;
  if ("phrase" in challenge || id !== idOf(challenge)) return false;
  // Older entries do not name their link, so they go by what they show of it.
  const isAlike =
    "word" in challenge
      ? entry.host === "friend" && entry.word === challenge.word
      : entry.host === challenge.host && entry.board.pattern.length === challenge.length;
  return isAlike && entry.misses === challenge.misses;
}

function admissionOf(challenge: ChallengeSetup["challenge"]): string {
  if (!("host" in challenge)) return "Your friend chose that word, and it never changed.";
  if (challenge.host === "fair")
    return "The computer chose that word at the start, and it never changed.";
  return "Time to own up: there never was a word. The host kept every word that still fitted, and dodged each guess as well as it could.";
}
