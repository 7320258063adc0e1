/** Opens the zip archive that a workbook is, without trusting the sizes that it states. */
import CRC32 from "crc-32";
import { Inflate } from "fflate";
import { InputError } from "../../errors.ts";
import { checkSize, LIMITS } from "../../limits.ts";

// The offsets below are those of PKWARE's APPNOTE.TXT, section 4.3.
const END = 0x06054b50;
const END_64_LOCATOR = 0x07064b50;
const ENTRY = 0x02014b50;
const SEE_ZIP_64 = 0xffffffff;
/** Deflate grows at most 1,032 times, so one piece cannot run far past a stated size. */
const PIECE_BYTES = 2 ** 10;
/** More than a block of deflate. Bytes that give nothing for this long lie past its end. */
const MOST_IDLE_BYTES = 2 ** 17;

/** A file in the archive. */
export interface Part {
  readonly size: number;
  readonly checksum: number;
  readonly deflated: boolean;
  readonly packed: Uint8Array;
}

/** The error for a workbook that breaks the rules of zip or XML. */
export function damaged(source: string, cause = "it is cut off or changed"): InputError {
  return new InputError(
    `${source}: this workbook is damaged: ${cause}. Open it in a spreadsheet and save it again.`,
  );
}

/** The parts of an archive by their lower-case paths. Refuses one that says it is too large. */
export function listParts(bytes: Uint8Array, source: string): Map<string, Part> {
  // By hand, since fflate's unzip hides checksums and can inflate on and on past a stated size.
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const number = (offset: number, width: 2 | 4 | 8): number => {
    if (offset < 0 || offset + width > bytes.length) throw damaged(source);
    if (width === 8) return Number(view.getBigUint64(offset, true));
    return width === 2 ? view.getUint16(offset, true) : view.getUint32(offset, true);
  };
  let end = bytes.length - 22;
  while (number(end, 4) !== END) if (--end < bytes.length - 22 - 0xffff) throw damaged(source);
  const is64 = end >= 20 && number(end - 20, 4) === END_64_LOCATOR;
  let entry = is64 ? number(number(end - 12, 8) + 48, 8) : number(end + 16, 4);
  const parts = new Map<string, Part>();
  for (let total = 0; number(entry, 4) === ENTRY && parts.size < 0xffff; ) {
    const extra = entry + 46 + number(entry + 28, 2);
    const comment = extra + number(entry + 30, 2);
    let wide = extra;
    while (wide < comment && number(wide, 2) !== 1) wide += 4 + number(wide + 2, 2);
    let widened = 0;
    const field = (offset: number) => {
      const value = number(entry + offset, 4);
      return value === SEE_ZIP_64 && wide < comment ? number(wide + 4 + 8 * widened++, 8) : value;
    };
    const [size, packedSize, local] = [field(24), field(20), field(42)];
    total += size;
    checkSize(source, total, LIMITS.deckBytes, "an unzipped workbook");
    const start = local + 30 + number(local + 26, 2) + number(local + 28, 2);
    const path = new TextDecoder().decode(bytes.subarray(entry + 46, extra));
    parts.set(path.toLowerCase().replaceAll("\\", "/"), {
      size,
      checksum: number(entry + 16, 4),
      deflated: number(entry + 10, 2) !== 0,
      packed: bytes.subarray(start, start + packedSize),
    });
    entry = comment + number(entry + 32, 2);
  }
  if (parts.size === 0) throw damaged(source);
  return parts;
}

/** The content of a part. Stops as soon as it grows past its stated size. */
export function unzipPart({ size, checksum, deflated, packed }: Part, source: string): Uint8Array {
  const content = new Uint8Array(size);
  let length = 0;
  let idle = 0;
  const add = (piece: Uint8Array) => {
    if (length + piece.length <= size) content.set(piece, length);
    length += piece.length;
    idle = piece.length > 0 ? 0 : idle + PIECE_BYTES;
  };
  const inflater = new Inflate(add);
  try {
    for (let start = 0; start < packed.length; start += PIECE_BYTES) {
      if (length > size || idle > MOST_IDLE_BYTES) break;
      const piece = packed.subarray(start, start + PIECE_BYTES);
      if (deflated) inflater.push(piece);
      else add(piece);
    }
  } catch {
    throw damaged(source);
  }
  if (length > size) {
    const limit = `the limit is ${LIMITS.deckBytes / 2 ** 20} MiB`;
    throw damaged(source, `it unzips to more than it says (${limit})`);
  }
  if (length < size || CRC32.buf(content) >>> 0 !== checksum) throw damaged(source);
  return content;
}
