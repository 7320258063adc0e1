/** The lines of a text file, decoded piece by piece so that a large file is never one string. */
import { InputError } from "../../errors.ts";
import { decodeText, utf16Order } from "../../text/decode.ts";
import { grouped } from "../../text/phrases.ts";

/** The most characters in a line or a row: room for 2,000 questions of 2,000 letters. */
export const LONGEST_LINE = 4_000_000;
const PIECE_BYTES = 2 ** 22;
const LF = 0x0a;
const CR = 0x0d;

/** The lines of a file, without their ends. They can be gone through more than once. */
export function linesOfFile(bytes: Uint8Array, source: string): Iterable<string> {
  // UTF-16 takes no more room as a string than as bytes.
  if (bytes.length <= PIECE_BYTES || utf16Order(bytes)) {
    return linesOfText(decodeText(bytes, source), source);
  }
  return {
    *[Symbol.iterator]() {
      let before = 0;
      for (let start = 0; start < bytes.length; ) {
        const end = lineEndAfter(bytes, start + PIECE_BYTES);
        const place = before === 0 ? source : `${source}, counting on from line ${before}`;
        // No character takes more than three bytes for each unit of a string's length.
        if (end - start > PIECE_BYTES + 3 * LONGEST_LINE) throw tooLong(source);
        before = yield* split(decodeText(bytes.subarray(start, end), place), source, before);
        start = end;
      }
    },
  };
}

/** The lines of a text, which may end in LF, CRLF or CR. */
export function linesOfText(text: string, source: string): Iterable<string> {
  return { [Symbol.iterator]: () => split(text, source, 0) };
}

function* split(text: string, source: string, before: number): Generator<string, number> {
  const next = (end: string, from: number) => {
    const found = text.indexOf(end, from);
    return found < 0 ? text.length : found;
  };
  let number = before;
  for (let start = 0, lf = -1, cr = -1; start < text.length; ) {
    if (lf < start) lf = next("\n", start);
    if (cr < start) cr = next("\r", start);
    const end = Math.min(lf, cr);
    number++;
    if (end - start > LONGEST_LINE) throw tooLong(`${source}, line ${number}`);
    yield text.slice(start, end);
    start = end + (lf === cr + 1 ? 2 : 1);
  }
  return number;
}

function lineEndAfter(bytes: Uint8Array, from: number): number {
  const last = Math.min(bytes.length, from + 3 * LONGEST_LINE + 1);
  for (let i = from; i < last; i++) {
    if (bytes[i] === LF || (bytes[i] === CR && bytes[i + 1] !== LF)) return i + 1;
  }
  return last;
}

function tooLong(place: string): InputError {
  return new InputError(
    `${place}: the limit for a line of a deck is ${grouped(LONGEST_LINE)} characters, and this has more. Put each item on its own line.`,
  );
}
