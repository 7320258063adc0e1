/** Whole alphabets. A seal names one in public, so it must not be made from the word's letters. */
import { lettersOf } from "./letters.ts";

/** The alphabet that a link means when it names none. */
export const A_TO_Z: readonly string[] = lettersOf("abcdefghijklmnopqrstuvwxyz");

const ALPHABETS: readonly (readonly string[])[] = [
  A_TO_Z,
  [...A_TO_Z, ...lettersOf("ßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿœ")],
  lettersOf("αάβγδεέζηήθιίϊΐκλμνξοόπρστυύϋΰφχψωώ"),
  lettersOf("абвгґдеёєжзиіїйклмнопрстуфхцчшщъыьэюя"),
];

/** The first built-in alphabet that can spell a word. */
export function alphabetFor(word: string): readonly string[] | undefined {
  return ALPHABETS.find((alphabet) => lettersOf(word).every((letter) => alphabet.includes(letter)));
}
