/** Turns a challenge link into a round. */
import { hostNamed } from "../hangman/hosts/all.ts";
import { fair } from "../hangman/hosts/fair.ts";
import { lettersOf } from "../hangman/letters.ts";
import type { Settings } from "../hangman/round.ts";
import { parseWordList, type WordList } from "../hangman/word-list.ts";
import type { Challenge } from "./link.ts";

/** The settings of a challenge. `builtIn` is the list that a disguised host plays from. */
export function challengeSettings(challenge: Challenge, builtIn: WordList, seed: string): Settings {
  const { misses } = challenge;
  if ("word" in challenge) {
    const { word } = challenge;
    return { list: parseWordList(word), length: lettersOf(word).length, misses, host: fair, seed };
  }
  const { host } = hostNamed(challenge.host);
  return { list: builtIn, length: challenge.length, misses, host, seed };
}

/** How history names a challenge. */
export function challengeLabel(challenge: Challenge): { mode: string; host: string; list: string } {
  return {
    mode: "challenge",
    host: "host" in challenge ? challenge.host : "friend",
    list: "english",
  };
}

/** What a challenge admits once the round is over. */
export function ownUp(challenge: Challenge): string {
  if ("word" in challenge) return "Your friend chose that word, and it never changed.";
  if (challenge.host === "fair")
    return "The computer chose that word at the start, and it never changed.";
  return "Time to own up: there never was a word. The host kept every word that still fitted, and dodged each guess as well as it could.";
}
