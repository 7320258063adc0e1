/** The wrapping of every link: version, kind, length and checksum, in the URL's fragment. */
import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes } from "@noble/hashes/utils.js";
import { base32nopad } from "@scure/base";
import { InputError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { byte, reader, uint } from "./bytes.ts";
import { VERSION } from "./seal.ts";

const HEADER_BYTES = 4;
const CHECKSUM_BYTES = 6;
const TOO_LONG = `This link is too long: the limit is ${LIMITS.lineBytes / 1024} KiB.`;

/** The error for a link whose data is not what was sent. */
export function damaged(): InputError {
  return new InputError("This link is damaged: it is not as it was sent. Ask for it again.");
}

/** Puts a body in a link. Base 32 has no character that a messenger trims or takes for markup. */
export function wrapLink(kind: number, body: Uint8Array, base: string): string {
  const size = HEADER_BYTES + body.length + CHECKSUM_BYTES;
  const content = concatBytes(byte(VERSION), byte(kind), uint(size, 2), body);
  const link = `${base.replace(/#.*/s, "")}#${base32nopad.encode(concatBytes(content, checksum(content)))}`;
  if (link.length > LIMITS.lineBytes) throw new InputError(TOO_LONG);
  return link;
}

/** Takes the body out of a pasted link, or says what happened to it. */
export function unwrapLink(pasted: string): { kind: number; body: Uint8Array } {
  if (pasted.length > LIMITS.lineBytes) throw new InputError(TOO_LONG);
  if (!pasted.includes("#")) {
    throw new InputError(
      'This is not a whole Fibber link: the part from "#" on is missing or cut off.',
    );
  }
  const fragment = pasted
    .slice(pasted.indexOf("#") + 1)
    .replace(/\s+/g, "")
    .replace(/[>.,;:!?)\]"'”’]+$/, "");
  if (!/^[A-Z2-7]*$/.test(fragment)) throw damaged();
  const bytes = decode(fragment);
  const content = bytes?.subarray(0, -CHECKSUM_BYTES);
  if (!bytes || !content || bytes.subarray(-CHECKSUM_BYTES).join() !== checksum(content).join()) {
    throw isShort(fragment)
      ? new InputError("This link is cut off or damaged: its end is missing. Ask for all of it.")
      : damaged();
  }
  const [version = 0, kind = 0] = content;
  if (version > VERSION)
    throw new InputError("This link was made by a newer Fibber. Update this copy to open it.");
  if (version < VERSION || isShort(fragment)) throw damaged();
  return { kind, body: content.subarray(HEADER_BYTES) };
}

function checksum(content: Uint8Array): Uint8Array {
  return sha256(content).subarray(0, CHECKSUM_BYTES);
}

function decode(fragment: string): Uint8Array | undefined {
  try {
    return base32nopad.decode(fragment);
  } catch {
    return undefined;
  }
}

/** Whether a fragment is shorter than its header says. Eight characters hold the header. */
function isShort(fragment: string): boolean {
  if (fragment.length < 8) return true;
  const size = reader(base32nopad.decode(fragment.slice(0, 8)).subarray(2)).uint(2);
  return fragment.length * 5 < size * 8;
}
