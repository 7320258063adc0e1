/** The one place where a file's bytes become text. */
// In a browser this entry uses the built-in decoder, so no tables are downloaded.
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { InputError } from "../errors.ts";

const PIECE_BYTES = 2 ** 22;
const strictUtf8 = new TextDecoder("utf-8", { fatal: true });

/** Hears something that the owner of a file should know about how it was read. */
export type Notify = (notice: string) => void;

/** Follows a byte order mark. Without one, reads UTF-8, or else Windows-1252 with a notice. */
export function decodeText(bytes: Uint8Array, source: string, notify?: Notify): string {
  const label = getBOMEncoding(bytes) ?? (isUtf8(bytes) ? "utf-8" : "windows-1252");
  const text = legacyHookDecode(bytes, label);
  if (text.includes("\0")) {
    throw new InputError(
      `${source}: this is a binary file, or UTF-16 without a byte order mark. Save it as UTF-8 text.`,
    );
  }
  if (label === "windows-1252") {
    notify?.(
      `${source}: this is not UTF-8, so it was read as Windows-1252. If letters look wrong, save it as UTF-8.`,
    );
  }
  return text;
}

/** Whether bytes are valid UTF-8. They are checked in pieces, as they may not fit in one string. */
export function isUtf8(bytes: Uint8Array): boolean {
  try {
    for (const piece of piecesOf(bytes)) strictUtf8.decode(piece);
    return true;
  } catch {
    return false;
  }
}

/** The lines of a file, decoded a few megabytes at a time so that it is never one string. */
export function* decodeLines(
  bytes: Uint8Array,
  source: string,
  notify?: Notify,
): Generator<string> {
  // Only the first piece of UTF-16 would have the mark, and its text is no larger than its bytes.
  const pieces = getBOMEncoding(bytes)?.startsWith("utf-16") ? [bytes] : piecesOf(bytes);
  for (const piece of pieces) yield* linesOf(decodeText(piece, source, notify));
}

/** The lines of a text, without their ends, which may be LF, CRLF or CR. */
export function* linesOf(text: string): Generator<string> {
  const ends = /\r\n?|\n|$/g;
  while (ends.lastIndex < text.length) {
    const start = ends.lastIndex;
    yield text.slice(start, ends.exec(text)?.index);
  }
}

/** Cuts bytes after a line feed, every few megabytes. */
function* piecesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf(0x0a, start + PIECE_BYTES) + 1 || bytes.length;
    yield bytes.subarray(start, end);
    start = end;
  }
}
