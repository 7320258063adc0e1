/** Checks a typed secret, and works out the rules that it is sealed under. */
import { accept, type Result, reject, unwrap } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { alphabetFor } from "../../core/text/alphabets.ts";
import { alphabetOf, isWord, lettersOf, normalise, spell } from "../../core/text/letters.ts";
import { readMisses } from "../../hangman/rules/settings.ts";
import { type Opening, type Rules, type Seal, sealUnder } from "../../merkle/rules/seal.ts";

/** The longest secret of Twenty Questions, and the longest hint, in characters. */
const PHRASE_LIMIT = 200;
/** The misses of a round between friends, unless they choose. */
export const FRIENDLY_MISSES = 8;

/** What a keeper can set for a Hangman word. */
export interface SealOptions {
  readonly misses?: number;
  /** Every letter of the language, for a word that no built-in alphabet spells. */
  readonly alphabet?: string;
}

/** A Hangman word as it was typed, normalised. */
export function readWord(typed: string): Result<string> {
  const word = normalise(typed.trim());
  if (isWord(word) && lettersOf(word).length <= LIMITS.wordLetters)
    return accept(spell(lettersOf(word)));
  return reject("not-a-word", `The secret must be one word of 1 to ${LIMITS.wordLetters} letters.`);
}

/** A challenge's hint, which may be empty. */
export function readHint(typed: string): Result<string> {
  return typed.length <= PHRASE_LIMIT
    ? accept(typed)
    : reject("long-hint", `A hint can have ${PHRASE_LIMIT} characters at most.`);
}

/** Seals a secret. The key must be 32 fresh bytes from a secure generator, never from a seed. */
export function sealSecret(
  game: Rules["game"],
  typed: string,
  key: Uint8Array,
  options: SealOptions = {},
): Result<{ seal: Seal; opening: Opening }> {
  if (game === "twenty") {
    const secret = typed.trim().normalize("NFC");
    if (secret === "" || secret.length > PHRASE_LIMIT) {
      return reject("bad-secret", `The secret must have 1 to ${PHRASE_LIMIT} characters.`);
    }
    return accept(sealUnder({ game, length: 0, misses: 0, alphabet: [] }, secret, key));
  }
  const misses = unwrap(readMisses(String(options.misses ?? FRIENDLY_MISSES)));
  const word = readWord(typed);
  if (!word.ok) return word;
  const letters = lettersOf(word.value);
  const alphabet = options.alphabet
    ? alphabetOf([normalise(options.alphabet)]).filter(isWord)
    : (alphabetFor(word.value) ?? []);
  if (!letters.every((letter) => alphabet.includes(letter))) {
    return reject(
      "no-alphabet",
      "The word has letters outside the alphabet. Give the whole alphabet of its language.",
    );
  }
  return accept(sealUnder({ game, length: letters.length, misses, alphabet }, word.value, key));
}
