/**
 * Phrases and accented words. The round is played on their keys, so `¡Qué rico!` is the word
 * `querico` to every host, and the board is then spelled as the phrase was written.
 */
import { accept, type Result, reject } from "../../core/errors.ts";
import { at } from "../../core/lists.ts";
import { decodeText } from "../../core/text/decode.ts";
import { BLANK, lettersOf, spell } from "../../core/text/letters.ts";
import { quoted } from "../../core/text/phrases.ts";
import { signatureOf } from "../../core/text/signatures.ts";
import { charactersOf, isLetter } from "../../core/text/writing.ts";
import { type Alphabet, alphabetIn, isSameScript } from "./language.ts";
import type { Position } from "./position.ts";
import { parseWordList, type WordList } from "./word-list.ts";

/** The longest phrase, in characters. */
export const PHRASE_LENGTH = 200;

/** The way between what players read and type, and the words of keys that a round is played on. */
export interface Spelling {
  readonly language: string;
  readonly keys: readonly string[];
  /** A typed letter or phrase, in keys, unless no phrase like this one could have its letters. */
  read(typed: string, position: Position): Result<string>;
  /** The board, with its accents, capitals, spaces, punctuation and digits. */
  show(position: Position): string;
  /** A word of keys, as it was written. */
  name(word: string): string;
}

/** A list whose words are the keys of phrases. */
export interface SpelledList extends WordList {
  readonly spelling: Spelling;
}

/** Soft hyphens, zero-width spaces and direction marks. Persian and emoji need the joiners. */
const INVISIBLE = /(?![\u200c\u200d])\p{Cf}/gu;

/** The pieces that Korean syllables are typed from. */
const JAMO = /[\u1100-\u11ff\u3131-\u318e]/;

/** Text as one line, without what cannot be seen. Ligatures, as in text from a PDF, are split. */
export function cleanText(text: string): string {
  return text
    .replace(INVISIBLE, "")
    .replace(/[\s\p{Cc}\p{Cs}]{2,}|(?! )[\s\p{Cc}\p{Cs}]/gu, " ")
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize("NFKC"))
    .trim()
    .normalize("NFC");
}

/** A word or phrase that can be played. */
export function readPhrase(typed: string): Result<string, "no-letters" | "too-long"> {
  const phrase = cleanText(typed);
  if (phrase.length > PHRASE_LENGTH)
    return reject("too-long", `${quoted(phrase)} has over ${PHRASE_LENGTH} characters.`);
  if (!charactersOf(phrase).some(isLetter))
    return reject("no-letters", `${quoted(phrase)} has no letters to guess.`);
  return accept(phrase);
}

/** A phrase's board before any guess: `ice cream` is `___ _____`. */
export function shapeOf(phrase: string): string {
  return boardOf(phrase, () => BLANK);
}

/** The list of some phrases, which must all have one shape. */
export function listOfPhrases(phrases: readonly string[], alphabet: Alphabet): SpelledList {
  const length = charactersOf(at(phrases, 0)).filter(isLetter).length;
  const list = { lengths: [length], skipped: 0 };
  return spelled({ ...list, words: () => phrases }, alphabet, phrases.join(""));
}

/** Reads a word list as `parseWordList` does, with a language's own case and keys. */
export function parseWordListIn(language: string, bytes: Uint8Array, source: string): SpelledList {
  const notices: string[] = [];
  const text = signatureOf(bytes)
    ? ""
    : decodeText(bytes, source, (notice) => notices.push(notice)).toLocaleLowerCase(language);
  const list = parseWordList(text || bytes, source);
  notices.push(...(list.notices ?? []));
  return spelled({ ...list, notices }, alphabetIn(language, text), text);
}

function spelled(list: WordList, alphabet: Alphabet, text: string): SpelledList {
  const lettersIn = (phrase: string) => charactersOf(phrase).filter(isLetter);
  const inKeys = (phrase: string) => spell(lettersIn(phrase).map(alphabet.keyOf));
  // Several phrases may have the same keys, as papa and papá do.
  const written = new Map<string, string[]>();
  const built = new Map<number, readonly string[]>();
  const build = (length: number) => {
    const words: string[] = [];
    for (const phrase of list.words(length)) {
      const word = inKeys(phrase);
      if (written.get(word)?.push(phrase)) continue;
      written.set(word, [phrase]);
      words.push(word);
    }
    built.set(length, words);
    return words;
  };
  const phrasesOf = (word: string) => written.get(word) ?? [word];
  const keys = alphabet.keysFor(text);

  const read: Spelling["read"] = (typed, { candidates }) => {
    const phrase = cleanText(typed);
    const letters = lettersIn(phrase);
    const own = lettersOf(at(candidates, 0));
    if (JAMO.test(phrase) && !JAMO.test(own.join("")))
      return reject("part-letter", `${quoted(phrase)} is part of a syllable. Type a whole one.`);
    const isForeign = (letter: string) => !own.some((key) => isSameScript(key, letter));
    if (keys.length === 0 && letters.some((letter) => isForeign(alphabet.keyOf(letter))))
      return reject(
        "other-script",
        `${quoted(phrase)} is from another alphabet. Your keyboard may be set to another language.`,
      );
    if (letters.length > 1) {
      const isMeant = (own: string) => alphabet.isSame(lettersIn(own).join(""), letters.join(""));
      // Only a ligature, such as ß for ss, makes a right guess differ in length.
      const isOtherLength = letters.length !== own.length;
      const meant = isOtherLength && candidates.find((word) => phrasesOf(word).some(isMeant));
      return accept(meant || inKeys(phrase));
    }
    // "1" and "a?" are passed on as they are, to be turned down.
    return accept(letters[0] === phrase ? inKeys(phrase) : phrase);
  };
  const show: Spelling["show"] = ({ pattern, candidates }) => {
    const keys = lettersOf(pattern);
    const first = at(phrasesOf(at(candidates, 0)), 0);
    if (keys.every((key) => key === BLANK)) return shapeOf(first);
    const isSolved = !keys.includes(BLANK);
    const spellings = (isSolved ? [first] : candidates.flatMap(phrasesOf)).map(lettersIn);
    // A cheating host shows an accent only when all of its words have it there.
    return boardOf(first, (letter, place) => {
      const key = at(keys, place);
      return key !== BLANK && spellings.every((own) => own[place] === letter) ? letter : key;
    });
  };
  const name = (word: string) => at(phrasesOf(word), 0);
  return {
    ...list,
    words: (length) => built.get(length) ?? build(length),
    spelling: { language: alphabet.language, keys, read, show, name },
  };
}

/** A phrase with each letter replaced. Its own underscores must not pass for blanks. */
function boardOf(phrase: string, shown: (letter: string, place: number) => string): string {
  let place = 0;
  return charactersOf(phrase)
    .map((own) => (isLetter(own) ? shown(own, place++) : own.replace(BLANK, "‗")))
    .join("");
}
