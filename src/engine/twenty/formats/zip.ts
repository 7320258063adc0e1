/** Opens the zip archive that a workbook is, without trusting the sizes that it states. */
import { deflateSync } from "fflate";
import { InputError } from "../../errors.ts";
import { checkSize, LIMITS } from "../../limits.ts";

// The offsets below are those of PKWARE's APPNOTE.TXT, section 4.3.
const END = 0x06054b50;
const END_64_LOCATOR = 0x07064b50;
const ENTRY = 0x02014b50;
const SEE_ZIP_64 = 0xffffffff;
const GZIP_HEADER = Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff);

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
export async function unzipPart(part: Part, source: string): Promise<Uint8Array> {
  // The platform inflates faster than fflate, which would be late in refusing the largest parts.
  const stream = new DecompressionStream("gzip");
  const writer = stream.writable.getWriter();
  // A fault reaches both ends of the stream, and is reported from the reading end.
  Promise.allSettled([...asGzip(part).map((piece) => writer.write(piece)), writer.close()]);
  const reader = stream.readable.getReader();
  const content = new Uint8Array(part.size);
  for (let length = 0; ; ) {
    const { value } = await reader.read().catch(() => Promise.reject(damaged(source)));
    if (!value) {
      if (length < part.size) throw damaged(source);
      return content;
    }
    if (length + value.length > part.size) {
      await Promise.allSettled([reader.cancel()]);
      const limit = `the limit is ${LIMITS.deckBytes / 2 ** 20} MiB`;
      throw damaged(source, `it unzips to more than it says (${limit})`);
    }
    content.set(value, length);
    length += value.length;
  }
}

/** A part dressed as gzip (RFC 1952), so that the platform checks its size and its checksum. */
function asGzip({ packed, deflated, checksum, size }: Part): Uint8Array<ArrayBuffer>[] {
  const trailer = new DataView(new ArrayBuffer(8));
  trailer.setUint32(0, checksum, true);
  trailer.setUint32(4, size, true);
  const body = deflated ? packed : deflateSync(packed.subarray(0, size), { level: 0 });
  return [GZIP_HEADER, body, new Uint8Array(trailer.buffer)] as Uint8Array<ArrayBuffer>[];
}
