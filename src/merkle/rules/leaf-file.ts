/** Reads a file with one leaf on each line. It stays bytes: 512 MiB does not fit in a string. */
import { hexToBytes } from "@noble/hashes/utils.js";
import { InputError } from "../../core/errors.ts";
import { checkSize, LIMITS } from "../../core/limits.ts";
import { decodeText, isUtf8, type Notify } from "../../core/text/decode.ts";
import { grouped, quoted } from "../../core/text/phrases.ts";
import { isHexBytes } from "./schemes.ts";

const [TAB, LF, CR, SPACE] = [0x09, 0x0a, 0x0d, 0x20];
const strictUtf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** The leaves of a file, as bytes. With `hex`, each line spells its leaf in hex. */
export function leavesOfFile(
  content: Uint8Array,
  source: string,
  hex: boolean,
  notify?: Notify,
): Iterable<Uint8Array> {
  const bytes = asUtf8(content, source, notify);
  const untidy = checkLines(bytes, source);
  checkText(bytes, source);
  if (untidy > 0 && !hex)
    notify?.(
      `${source}, line ${untidy}: blank lines and spaces at the end of a line are hashed too.`,
    );
  return {
    *[Symbol.iterator]() {
      for (let start = 0, line = 1; start < bytes.length; line++) {
        const end = lineEnd(bytes, start);
        // Not `subarray`, which on a Node buffer is several times slower.
        const length = end - start - (bytes[end - 1] === CR ? 1 : 0);
        const leaf = new Uint8Array(bytes.buffer, bytes.byteOffset + start, length);
        yield hex ? hexLeaf(leafText(leaf, source), `${source}, line ${line}`) : leaf;
        start = end + 1;
      }
    },
  };
}

/** The bytes that a hex leaf spells, with or without `0x`. */
export function hexLeaf(text: string, place: string): Uint8Array {
  const digits = text.trim().replace(/^0x/i, "");
  if (isHexBytes(digits)) return hexToBytes(digits);
  const cause = /[^\da-f]/i.test(digits) ? "is not hex" : "has an odd number of hex digits";
  throw new InputError(
    `${place}: ${quoted(text)} ${cause}. Each byte takes two of 0 to 9 and a to f.`,
  );
}

/** One leaf of a file as text. */
export function leafText(leaf: Uint8Array, source: string): string {
  checkSize(source, leaf.length, LIMITS.leafFileBytes / 8, "a leaf that is read as text");
  return strictUtf8.decode(leaf);
}

/** Leaves are hashed as UTF-8, so that a root does not depend on how its file was saved. */
function asUtf8(bytes: Uint8Array, source: string, notify?: Notify): Uint8Array {
  if (isUtf8(bytes)) {
    return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes;
  }
  checkSize(source, bytes.length, LIMITS.leafFileBytes / 4, "a leaf file that is not UTF-8");
  const text = decodeText(bytes, source, notify);
  if (text.includes("\ufffd")) {
    throw new InputError(`${source}: some of this text is damaged or cut off. Save it as UTF-8.`);
  }
  return new TextEncoder().encode(text);
}

function lineEnd(bytes: Uint8Array, start: number): number {
  const end = bytes.indexOf(LF, start);
  return end < 0 ? bytes.length : end;
}

/** Refuses too many lines. Gives the first that is blank or ends in a space, or 0. */
function checkLines(bytes: Uint8Array, source: string): number {
  let untidy = 0;
  for (let start = 0, line = 1; start < bytes.length; line++) {
    if (line > LIMITS.leaves) {
      throw new InputError(
        `${source}: the limit is ${grouped(LIMITS.leaves)} leaves, and this has more.`,
      );
    }
    const end = lineEnd(bytes, start);
    const last = end - (bytes[end - 1] === CR ? 2 : 1);
    if (last < start || bytes[last] === SPACE || bytes[last] === TAB) untidy ||= line;
    start = end + 1;
  }
  return untidy;
}

/** A root hides any misreading, so whatever is not plainly lines of text is refused. */
function checkText(bytes: Uint8Array, source: string): void {
  const refuse = (offset: number, cause: string) => {
    let line = 1;
    for (let end = lineEnd(bytes, 0); end < offset; end = lineEnd(bytes, end + 1)) line++;
    return new InputError(`${source}, line ${line}: ${cause}.`);
  };
  const zero = bytes.indexOf(0);
  if (zero >= 0) throw refuse(zero, "this is binary, not text. Write such leaves in hex");
  for (let cr = bytes.indexOf(CR); cr >= 0; cr = bytes.indexOf(CR, cr + 1)) {
    if (bytes[cr + 1] !== LF)
      throw refuse(cr, "a line ends with CR alone. Save it with LF or CRLF");
  }
}
