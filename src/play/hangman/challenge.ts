/** A friend's challenge: their own word, or a host that looks the same until the round is over. */
import * as v from "valibot";
import type { Challenge } from "../../engine/friends/link.ts";
import { alphabetFor } from "../../engine/hangman/alphabets.ts";
import { fair } from "../../engine/hangman/hosts/fair.ts";
import { lettersOf } from "../../engine/hangman/letters.ts";
import { replay, type Settings } from "../../engine/hangman/round.ts";
import { parseWordList } from "../../engine/hangman/word-list.ts";
import type { Entry } from "../../engine/history/entries.ts";
import { seed, whole } from "../checks.ts";
import type { Mode } from "../mode.ts";
import { checksumOf, type Resources } from "../resources.ts";
import {
  endingOf,
  type Guessing,
  type HangmanMove,
  type HangmanView,
  hangmanEntries,
  hangmanMove,
  type Progress,
  playHangman,
  progress,
  viewHangman,
} from "./guessing.ts";
import { ENGLISH, hostIn, listIn } from "./lists.ts";

/** How a challenge is set up. */
export interface ChallengeSetup {
  readonly seed: string;
  /** As `parseLink` of `fibber/seal` gives it. */
  readonly challenge: Challenge;
}

/** What the player sees of a challenge. */
export interface ChallengeView extends HangmanView {
  readonly challenge: {
    /** The sender's hint, which may be empty. */
    readonly clue: string;
    /** Who really chose the word, once the round is over. */
    readonly admission?: string;
  };
}

interface Saved extends Progress {
  readonly setup: { readonly challenge: Challenge };
}

const challengeSchema = v.union([
  v.object({ misses: whole, word: v.string(), hint: v.optional(v.string(), "") }),
  v.object({ misses: whole, length: whole, host: v.string() }),
]);

/** A challenge. One that was finished before is practice. */
export const challenge: Mode<ChallengeSetup, Saved, Guessing<Saved>, HangmanMove, ChallengeView> = {
  name: "challenge",
  schemas: {
    setup: v.strictObject({ seed, challenge: challengeSchema }),
    saved: v.object({ ...progress, setup: v.object({ challenge: challengeSchema }) }),
    move: hangmanMove,
  },
  begin({ seed, challenge }, { history = [] }) {
    const practice = history.some((entry) => isRoundOf(challenge, entry));
    return { setup: { challenge }, seed, answers: [], practice };
  },
  restore(saved, resources) {
    const round = replay(settingsOf(saved, resources), saved.answers);
    // A hint would read out a friend's word, and going back would show which kind this is.
    return { saved, round, keys: alphabetFor(round.secret) ?? [], extras: ["review"] };
  },
  play: playHangman,
  view(state) {
    const { challenge } = state.saved.setup;
    const clue = "hint" in challenge ? challenge.hint : "";
    const admission = endingOf(state) && admissionOf(challenge);
    return { ...viewHangman(state), challenge: { clue, admission } };
  },
  entries(state) {
    const { challenge } = state.saved.setup;
    const host = "host" in challenge ? challenge.host : "friend";
    return hangmanEntries(state, { mode: "challenge", host, list: ENGLISH, link: idOf(challenge) });
  },
  save: ({ saved }) => saved,
};

function settingsOf({ setup: { challenge }, seed }: Saved, resources: Resources): Settings {
  const shared = { misses: challenge.misses, seed, isCommon: resources.isCommon };
  if ("word" in challenge) {
    const { word } = challenge;
    return { ...shared, list: parseWordList(word), length: lettersOf(word).length, host: fair };
  }
  const { length, host } = challenge;
  return { ...shared, list: listIn(resources, ENGLISH), length, host: hostIn(resources, host) };
}

/** The same for every way of writing a challenge's link. */
function idOf(challenge: Challenge): string {
  return checksumOf(JSON.stringify(challenge, Object.keys(challenge).sort())).toString(36);
}

function isRoundOf(challenge: Challenge, entry: Entry): boolean {
  if (entry.kind !== "hangman" || entry.mode !== "challenge") return false;
  if (entry.link !== undefined) return entry.link === idOf(challenge);
  // Older entries do not name their link, so they go by what they show of it.
  const isAlike =
    "word" in challenge
      ? entry.host === "friend" && entry.word === challenge.word
      : entry.host === challenge.host && entry.board.pattern.length === challenge.length;
  return isAlike && entry.misses === challenge.misses;
}

function admissionOf(challenge: Challenge): string {
  if ("word" in challenge) return "Your friend chose that word, and it never changed.";
  if (challenge.host === "fair")
    return "The computer chose that word at the start, and it never changed.";
  return "Time to own up: there never was a word. The host kept every word that still fitted, and dodged each guess as well as it could.";
}
