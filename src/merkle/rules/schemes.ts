/** The two ways of hashing a leaf and a parent. */
import { sha256 as nobleSha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { accept, InputError, type Result, reject } from "../../core/errors.ts";
import { messageHasher } from "./messages.ts";

/** `hex` can be checked by hand. `rfc6962` is the one to trust: it tells leaves from parents. */
export const SCHEMES = ["hex", "rfc6962"] as const;

/** The name of a scheme. */
export type Scheme = (typeof SCHEMES)[number];

/** Text, which is hashed as UTF-8, or bytes. */
export type Leaf = string | Uint8Array;

/** SHA-256 as lower-case hex. It must not keep the bytes, whose buffer is used again. */
export type Sha256 = (bytes: Uint8Array) => string;

/** How to hash a tree. */
export interface TreeOptions {
  /** `hex` unless given. */
  readonly scheme?: Scheme;
  /** A faster SHA-256 than the portable one, such as `sha256` of `fibber/node`. */
  readonly sha256?: Sha256;
}

/** A scheme at work. Every hash is lower-case hex. */
export interface Hasher {
  leaf(leaf: Leaf): string;
  parent(left: string, right: string): string;
  /** The root of no leaves, if the scheme has one. */
  empty(): string | undefined;
}

const portable: Sha256 = (bytes) => bytesToHex(nobleSha256(bytes));
const utf8 = new TextEncoder();

/** The bytes that a leaf stands for. */
export function leafBytes(leaf: Leaf): Uint8Array {
  return typeof leaf === "string" ? utf8.encode(leaf) : leaf;
}

/** The hasher for some options. */
export function hasherFor({ scheme = "hex", sha256 = portable }: TreeOptions): Hasher {
  if (!SCHEMES.includes(scheme))
    throw new InputError(`The scheme must be ${SCHEMES.join(" or ")}.`);
  const hash = messageHasher(sha256);
  if (scheme === "hex") {
    return {
      leaf: (leaf) => hash.leaf(leaf),
      parent: (left, right) => hash.leaf(left + right),
      empty: () => undefined,
    };
  }
  // RFC 6962, section 2.1.
  return {
    leaf: (leaf) => hash.leaf(leaf, 0x00),
    parent: (left, right) => hash.digests(0x01, left, right),
    empty: () => hash.leaf(""),
  };
}

/** Reads a root as people paste it: in any case, with spaces, `0x` or the dash of `sha256sum`. */
export function readRoot(typed: string): Result<string, "not-hex" | "wrong-length"> {
  const root = typed
    .trim()
    .toLowerCase()
    .replace(/^0x|\s+\*?-$/g, "");
  if (!/^[\da-f]+$/.test(root)) {
    return reject("not-hex", "A root is 64 hex digits (0 to 9 and a to f).");
  }
  if (root.length === 64) return accept(root);
  return reject("wrong-length", `A root needs 64 hex digits, and this has ${root.length}.`);
}

/** Whether text spells whole bytes in hex. */
export function isHexBytes(text: string): boolean {
  return text.length % 2 === 0 && !/[^\da-f]/i.test(text);
}
