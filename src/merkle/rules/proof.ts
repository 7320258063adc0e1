/** Proofs that a leaf is in a tree: the hashes beside its way up to the root. */
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { InputError } from "../../core/errors.ts";
import { count } from "../../core/text/phrases.ts";
import { foldLeaves } from "./root.ts";
import {
  hasherFor,
  isHexBytes,
  type Leaf,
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

/** Whether a proof leads to `root`. */
export function verifyProof(proof: Proof, root: string): boolean {
  const expected = readRoot(root);
  return expected.ok && rootOfProof(proof) === expected.value;
}

function half(number: number): number {
  return Math.floor(number / 2);
}
