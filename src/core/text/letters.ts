/** Letters, words and patterns, in any alphabet. */

/** What a pattern shows where a letter is still hidden. */
export const BLANK = "_";

/** Whether text is printable ASCII, in which a letter is one character. */
export function isAscii(text: string): boolean {
  return /^[ -~]*$/.test(text);
}

/** The one spelling under which typed and listed words are compared. */
export function normalise(text: string): string {
  return text.toLowerCase().normalize("NFC");
}

/** Whether text holds nothing but letters and their combining marks. */
export function isWord(text: string): boolean {
  return isAscii(text) ? /^[a-z]+$/i.test(text) : /^\p{L}[\p{L}\p{M}]*$/u.test(text);
}

/** Splits a word or pattern into what can be guessed: each letter with its combining marks. */
export function lettersOf(word: string): string[] {
  if (isAscii(word)) return word.split("");
  return word.replaceAll("ς", "σ").match(/\P{M}\p{M}*/gu) ?? [];
}

/** Whether a guess is a whole word, and not one letter. */
export function isWholeWord(guess: string): boolean {
  return lettersOf(guess).length > 1;
}

/** Joins letters into a word or pattern. Greek writes a last sigma differently. */
export function spell(letters: readonly string[]): string {
  const word = letters.join("");
  return letters.length > 1 && word.endsWith("σ") ? `${word.slice(0, -1)}ς` : word;
}

/** The pattern after `letter` is guessed, if the word is `word`. */
export function reveal(pattern: readonly string[], word: string, letter: string): string {
  return spell(lettersOf(word).map((own, i) => (own === letter ? own : (pattern[i] ?? BLANK))));
}

/** How many places of a pattern are still hidden. */
export function blanksIn(pattern: string): number {
  return pattern.split(BLANK).length - 1;
}

/** Every letter of the words, sorted: the keys of a keyboard. */
export function alphabetOf(words: readonly string[]): string[] {
  const letters = new Set<string>();
  for (const word of words) for (const letter of lettersOf(word)) letters.add(letter);
  return [...letters].sort();
}
