/** The three kinds of field that seals and links are made of. */
import { concatBytes } from "@noble/hashes/utils.js";

/** A number from 0 to 255. */
export function byte(value: number): Uint8Array {
  return Uint8Array.of(value);
}

/** A big-endian number of `width` bytes. */
export function uint(value: number, width: 2 | 4): Uint8Array {
  return Uint8Array.from({ length: width }, (_, i) => value >>> (8 * (width - 1 - i)));
}

/** UTF-8 after its length in four bytes. */
export function text(value: string): Uint8Array {
  const bytes = new TextEncoder().encode(value);
  return concatBytes(uint(bytes.length, 4), bytes);
}

/** Reads fields in order. */
export interface Reader {
  bytes(length: number): Uint8Array;
  uint(width: 1 | 2 | 4): number;
  text(): string;
  /** Whether every byte has been read. */
  done(): boolean;
}

/** A reader that throws when it runs out of bytes, or meets text that is not UTF-8. */
export function reader(source: Uint8Array): Reader {
  let offset = 0;
  const bytes = (length: number) => {
    if (offset + length > source.length) throw new RangeError("The field runs past the end.");
    offset += length;
    return source.subarray(offset - length, offset);
  };
  const uint = (width: number) => bytes(width).reduce((value, next) => value * 256 + next, 0);
  const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  return {
    bytes,
    uint,
    text: () => utf8.decode(bytes(uint(4))),
    done: () => offset === source.length,
  };
}
