/** The wrapping of every link: version, kind, length and checksum, in the URL's fragment. */
import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes } from "@noble/hashes/utils.js";
import { base32nopad } from "@scure/base";
import { InputError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { best } from "../lists.ts";
import { byte, reader, uint } from "./bytes.ts";

const VERSION = 1;
const HEADER_BYTES = 4;
const HEADER_CHARACTERS = 8;
const CHECKSUM_BYTES = 6;
/** Some messengers end a link after about 300 unbroken letters and digits, so a hyphen breaks them. */
const RUNS = /.{1,200}/g;

/** The kind of link that holds a word set. */
export const SET = 4;
/** The kind of link that holds a deck. */
export const DECK = 5;
/** The kind of link that holds a challenge or its result, with a score. */
export const RALLY = 6;
/** The longest link of a set or a deck. */
export const LONG_LINK_BYTES: number = 64 * 1024;

const TOO_LONG = `This link is too long: the limit is ${LIMITS.lineBytes / 1024} KiB, or ${LONG_LINK_BYTES / 1024} KiB for a set or a deck.`;

/** The error for a link whose data is not what was sent. */
export function damaged(): InputError {
  return new InputError("This link is damaged: it is not as it was sent. Ask for it again.");
}

/** Puts a body in a link. Base 32 has no character that a messenger trims or takes for markup. */
export function wrapLink(kind: number, body: Uint8Array, base: string): string {
  const size = HEADER_BYTES + body.length + CHECKSUM_BYTES;
  const content = concatBytes(byte(VERSION), byte(kind), uint(size, 2), body);
  const runs = base32nopad.encode(concatBytes(content, checksum(content))).match(RUNS) ?? [];
  const link = `${base.replace(/#.*/s, "")}#${runs.join("-")}`;
  if (link.length > limitOf(kind)) throw new InputError(TOO_LONG);
  return link;
}

/** Takes the body out of a pasted link, or says what happened to it. */
export function unwrapLink(pasted: string): { kind: number; body: Uint8Array } {
  if (pasted.length > LONG_LINK_BYTES) throw new InputError(TOO_LONG);
  // Words may stand on either side of the link, and a "#" among them.
  const fragments = pasted
    .split("#")
    .slice(1)
    .map((part) => /^[A-Z2-7]*/i.exec(part.replace(/[\s-]+/g, ""))?.[0].toUpperCase() ?? "");
  if (pasted.length > LIMITS.lineBytes && !fragments.some((own) => isShared(kindOf(own))))
    throw new InputError(TOO_LONG);
  if (fragments.length === 0) {
    throw new InputError(
      'This is not a whole Fibber link: the part from "#" on is missing or cut off.',
    );
  }
  const content = fragments.map(contentOf).find((content) => content !== undefined);
  if (!content) {
    throw isShort(best(fragments, (fragment) => [fragment.length]))
      ? new InputError("This link is cut off or damaged: its end is missing. Ask for all of it.")
      : damaged();
  }
  const [version = 0, kind = 0] = content;
  if (version > VERSION)
    throw new InputError("This link was made by a newer Fibber. Update this copy to open it.");
  if (version < VERSION) throw damaged();
  return { kind, body: content.subarray(HEADER_BYTES) };
}

/** Whether a pasted link holds a set or a deck. Throws as `unwrapLink` does. */
export function isSharedLink(pasted: string): boolean {
  return isShared(unwrapLink(pasted).kind);
}

function isShared(kind: number | undefined): boolean {
  return kind === SET || kind === DECK;
}

function limitOf(kind: number): number {
  return isShared(kind) ? LONG_LINK_BYTES : LIMITS.lineBytes;
}

/** The kind that a fragment's header names. */
function kindOf(fragment: string): number | undefined {
  if (fragment.length < HEADER_CHARACTERS) return undefined;
  return base32nopad.decode(fragment.slice(0, HEADER_CHARACTERS))[1];
}

function checksum(content: Uint8Array): Uint8Array {
  return sha256(content).subarray(0, CHECKSUM_BYTES);
}

/** The bytes before the checksum, if a fragment starts with as many as it should and they match it. */
function contentOf(fragment: string): Uint8Array | undefined {
  if (isShort(fragment)) return undefined;
  try {
    const bytes = base32nopad.decode(fragment.slice(0, lengthOf(fragment)));
    const content = bytes.subarray(0, -CHECKSUM_BYTES);
    const isSound = bytes.subarray(-CHECKSUM_BYTES).join() === checksum(content).join();
    return isSound ? content : undefined;
  } catch {
    return undefined;
  }
}

function isShort(fragment: string): boolean {
  return fragment.length < HEADER_CHARACTERS || fragment.length < lengthOf(fragment);
}

/** How many characters a fragment's header says that it has. */
function lengthOf(fragment: string): number {
  const header = base32nopad.decode(fragment.slice(0, HEADER_CHARACTERS));
  return Math.ceil((reader(header.subarray(2)).uint(2) * 8) / 5);
}
