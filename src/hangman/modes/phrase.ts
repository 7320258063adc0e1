/** One round on a phrase in a language, for any mode that has one. */

import { at } from "../../core/lists.ts";
import { BLANK, lettersOf, reveal, spell } from "../../core/text/letters.ts";
import type { Host } from "../rules/host.ts";
import { fair } from "../rules/hosts/fair.ts";
import { alphabetIn } from "../rules/language.ts";
import { listOfPhrases } from "../rules/phrase.ts";
import { replay } from "../rules/round.ts";
import type { Guessing, HangmanMoveType, Progress } from "./guessing.ts";

/** What a round on a phrase is played with. */
export interface PhraseSettings {
  /** As `readPhrase` gives it. */
  readonly phrase: string;
  /** As `readLanguage` gives it. */
  readonly language: string;
  readonly misses: number;
  /** More text whose letters get keys, so that an unusual key does not point to the phrase. */
  readonly context?: string;
  /** A host that may move to any of `rivals`, which have the phrase's shape. Otherwise it is honest. */
  readonly cheat?: { readonly host: Host; readonly rivals: readonly string[] };
  /** The moves besides guessing and giving up. */
  readonly extras?: readonly HangmanMoveType[];
}

/** Replays a saved round, for `playHangman`, `viewHangman` and `hangmanEntries`. */
export function restorePhrase<Saved extends Progress>(
  saved: Saved,
  { phrase, language, misses, context = "", cheat, extras = [] }: PhraseSettings,
): Guessing<Saved> {
  const phrases = [phrase, ...(cheat?.rivals ?? [])];
  const alphabet = alphabetIn(language, phrases.join("") + context);
  const list = listOfPhrases(phrases, alphabet);
  const settings = { list, length: at(list.lengths, 0), misses, seed: saved.seed };
  // A saved round may come from a release, or a browser, that gave some letter another key.
  const inKeys = (text: string) =>
    spell(lettersOf(text).map((own) => (own === BLANK ? own : alphabet.keyOf(own))));
  const [word = ""] = list.words(settings.length);
  let shown = lettersOf(word).map(() => BLANK);
  const answers = saved.answers.map((answer) => {
    const guess = inKeys(answer.guess);
    if (phrases.length > 1) return { guess, pattern: inKeys(answer.pattern) };
    shown = lettersOf(guess === word ? word : reveal(shown, word, guess));
    return { guess, pattern: spell(shown) };
  });
  const round = replay({ ...settings, host: cheat?.host ?? fair }, answers);
  return { saved, round, keys: list.spelling.keys, extras };
}
