/** What a reader takes for one character, and which way a text runs. */

// Plain ranges, as the first board waits for this, and a class such as \p{L} is slow to build.
const RIGHT_TO_LEFT =
  /^[^a-zA-Z\xc0-\u058f]*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{1e900}-\u{1e95f}]/u;

/** Splits a text into characters, each with its combining marks. */
export function charactersOf(text: string): string[] {
  return text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
}

/** Whether a character is a letter. Modifier letters, such as the apostrophe ʼ, are not. */
export function isLetter(character: string): boolean {
  return /^(?!\p{Lm})\p{L}/u.test(character);
}

/** Whether a text's first letter is in a script that runs from the right, as Hebrew does. */
export function isRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}
