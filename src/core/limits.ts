/** The largest inputs that Fibber takes. Readers check these before they spend the memory. */

import { InputError } from "./errors.ts";
import { grouped } from "./text/phrases.ts";

const MiB = 2 ** 20;

/** Every limit, by name. */
export const LIMITS = {
  wordListBytes: (64 * MiB) as number,
  wordLetters: 64,
  misses: 99,
  deckItems: 100_000,
  deckQuestions: 2_000,
  deckCells: 50_000_000,
  deckBytes: (256 * MiB) as number,
  /** Unzipped. A workbook is read whole, which takes several times its size in memory. */
  workbookBytes: (64 * MiB) as number,
  /** In characters: room for 2,000 questions of 2,000 letters. */
  deckLineLength: 4_000_000,
  leaves: 10_000_000,
  leafFileBytes: (512 * MiB) as number,
  /** The most that Node reads at once, so whatever it can export it can import. */
  historyBytes: (2047 * MiB) as number,
  lineBytes: 8192,
} as const;

/** What a typed line over its limit is told. */
export const LINE_TOO_LONG: string = `That line is too long: the limit is ${LIMITS.lineBytes / 1024} KiB.`;

/** Whether a typed line is over its limit. */
export function isTooLong(line: string): boolean {
  return line.length > LIMITS.lineBytes || new TextEncoder().encode(line).length > LIMITS.lineBytes;
}

/** Refuses a file that is over its limit. `kind` reads as in "the limit for a word list". */
export function checkSize(source: string, bytes: number, limit: number, kind: string): void {
  if (bytes > limit) {
    throw new InputError(
      `${source}: the limit for ${kind} is ${limit / MiB} MiB, and this is more.`,
    );
  }
}

/** The error for a line that is past its limit. */
export function lineTooLong(place: string): InputError {
  return new InputError(
    `${place}: the limit for a line is ${grouped(LIMITS.deckLineLength)} characters, and this has more. Put each item on its own line.`,
  );
}
