/** Proofs that a leaf is in a tree: the hashes beside its way up to the root. */
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { InputError } from "../../core/errors.ts";
import { count } from "../../core/text/phrases.ts";
import { foldLeaves } from "./root.ts";
import {
  hasherFor,
  isHexBytes,
  type Leaf,
  leafBytes,
  readRoot,
  type Scheme,
  type TreeOptions,
} from "./schemes.ts";

/** A proof as it is printed and stored. It does not vouch for `size`. */
export type Proof = {
  readonly scheme: Scheme;
  readonly index: number;
  readonly size: number;
  /** The sibling hashes, from the leaf to the root. */
  readonly path: readonly string[];
} & ({ readonly leaf: string } | { readonly leafHex: string });

/** The proof for the leaf at `index`, counting from 0. */
export function merkleProof(
  leaves: Iterable<Leaf>,
  index: number,
  options: TreeOptions = {},
): Proof {
  const path: string[] = [];
  let size = 0;
  let proven: Leaf | undefined;
  foldLeaves(leaves, hasherFor(options), {
    leaf(position, _hash, leaf) {
      if (position === index) proven = leaf;
      size++;
    },
    parent(start, middle, end, { left, right }) {
      if (start <= index && index < end) path.push(index < middle ? right : left);
    },
  });
  if (proven === undefined) {
    const leavesHeld = count(size, "leaf", "leaves");
    throw new InputError(`There is no index ${index} among ${leavesHeld}. Indexes count from 0.`);
  }
  const leaf = typeof proven === "string" ? { leaf: proven } : { leafHex: bytesToHex(proven) };
  return { scheme: options.scheme ?? "hex", index, size, ...leaf, path };
}

/** The leaf that a proof is about. */
export function leafOf(proof: Proof): Leaf {
  return "leaf" in proof ? proof.leaf : hexToBytes(proof.leafHex);
}

/** The root that a proof leads to, or nothing if its path cannot belong to its index and size. */
export function rootOfProof(proof: Proof): string | undefined {
  const { index, size } = proof;
  if (![index, size].every(Number.isSafeInteger) || index < 0 || index >= size) return undefined;
  if (!("leaf" in proof) && !isHexBytes(proof.leafHex)) return undefined;
  const hasher = hasherFor({ scheme: proof.scheme });
  const siblings = proof.path.map((hash) => hash.toLowerCase());
  let hash = hasher.leaf(leafOf(proof));
  for (let node = index, width = size; width > 1; node = half(node), width = half(width + 1)) {
    const isRight = node % 2 === 1;
    if (!isRight && node === width - 1) continue;
    const sibling = siblings.shift();
    if (sibling === undefined || !/^[\da-f]{64}$/.test(sibling)) return undefined;
    hash = isRight ? hasher.parent(sibling, hash) : hasher.parent(hash, sibling);
  }
  return siblings.length === 0 ? hash : undefined;
}

/** Whether a proof shows that its leaf is in the tree with `root`. Give `size` if you know it. */
export function verifyProof(proof: Proof, root: string, size?: number): boolean {
  return whyUnproved(proof, root, size) === undefined;
}

/** Why a proof does not show that its leaf is in the tree with `root`, and `size` if that is known. */
export function whyUnproved(proof: Proof, root: string, size?: number): string | undefined {
  if (size !== undefined && size !== proof.size)
    return `the proof is for a tree of size ${proof.size}, not ${size}`;
  const expected = readRoot(root);
  if (!expected.ok || rootOfProof(proof) !== expected.value)
    return "the proof does not lead to that root";
  // The size fixes how deep each leaf lies, so with it no parent can pass for a leaf.
  return size === undefined && mayBeParent(proof)
    ? "its leaf is two joined hashes, so it may be an inner node. Give the size of the tree to settle it"
    : undefined;
}

/** Whether a `hex` proof's leaf is just what a parent hashes, in either scheme. */
function mayBeParent(proof: Proof): boolean {
  const bytes = leafBytes(leafOf(proof));
  const isHexParent = bytes.length === 128 && /^[\da-f]+$/.test(String.fromCharCode(...bytes));
  return proof.scheme === "hex" && (isHexParent || (bytes.length === 65 && bytes[0] === 0x01));
}

function half(number: number): number {
  return Math.floor(number / 2);
}
