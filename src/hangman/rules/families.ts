/** Splits candidates into families. This is the whole trick of the cheating host. */
import { blanksIn, isWholeWord, lettersOf, reveal } from "../../core/text/letters.ts";
import { groupByMask } from "./masks.ts";
import type { Position } from "./position.ts";

/** The candidates that would show the same pattern after a guess. */
export interface Family {
  readonly pattern: string;
  readonly words: readonly string[];
  /** How many words it has. */
  readonly size: number;
  /** How many places the guess uncovers. None makes it a miss. */
  readonly revealed: number;
}

/** The candidates by the pattern that each would show. This is the obvious way, and the one to read. */
export function groupByPattern(position: Position, guess: string): Map<string, string[]> {
  const shown = lettersOf(position.pattern);
  const isLetter = !isWholeWord(guess);
  const families = new Map<string, string[]>();
  for (const word of position.candidates) {
    const ifWord = word === guess ? word : position.pattern;
    const pattern = isLetter ? reveal(shown, word, guess) : ifWord;
    const family = families.get(pattern);
    if (family) family.push(word);
    else families.set(pattern, [word]);
  }
  return families;
}

/** The families for a guessed letter or whole word, sorted by pattern with blanks first. */
export function partition(position: Position, guess: string): Family[] {
  const families = groupByMask(position, guess) ?? groupByPattern(position, guess);
  const blanks = blanksIn(position.pattern);
  return [...families]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([pattern, words]) => ({
      pattern,
      words,
      size: words.length,
      revealed: blanks - blanksIn(pattern),
    }));
}

/** The position after the host keeps a family. */
export function keep(position: Position, guess: string, family: Family): Position {
  return {
    pattern: family.pattern,
    wrong: family.revealed > 0 ? position.wrong : [...position.wrong, guess],
    candidates: family.words,
  };
}
