/** The root in one pass, holding one hash for each level instead of the whole tree. */
import { type Hasher, hasherFor, type Leaf, type TreeOptions } from "./schemes.ts";
import { emptyRoot } from "./tree.ts";

/** Follows a pass over the leaves. */
export interface Watcher {
  leaf?(index: number, hash: string, leaf: Leaf): void;
  /** The left child covers leaves `start` up to `middle`, and the right one those up to `end`. */
  parent?(start: number, middle: number, end: number, hashes: ParentHashes): void;
}

/** A parent's hash, and its children's. */
export interface ParentHashes {
  readonly hash: string;
  readonly left: string;
  readonly right: string;
}

/** The Merkle root of some leaves, as lower-case hex. */
export function merkleRoot(leaves: Iterable<Leaf>, options: TreeOptions = {}): string {
  return foldLeaves(leaves, hasherFor(options), {});
}

/** Hashes leaves into their root. Equal subtrees merge as carries do in binary addition. */
export function foldLeaves(leaves: Iterable<Leaf>, hasher: Hasher, watcher: Watcher): string {
  const hashes: string[] = [];
  const starts: number[] = [];
  let size = 0;
  const mergeLastTwo = () => {
    const right = hashes.pop() as string;
    const left = hashes.pop() as string;
    const middle = starts.pop() as number;
    const hash = hasher.parent(left, right);
    hashes.push(hash);
    watcher.parent?.(starts.at(-1) as number, middle, size, { hash, left, right });
  };
  for (const leaf of leaves) {
    const hash = hasher.leaf(leaf);
    watcher.leaf?.(size, hash, leaf);
    hashes.push(hash);
    starts.push(size++);
    for (let carry = size; (carry & 1) === 0; carry >>= 1) mergeLastTwo();
  }
  while (hashes.length > 1) mergeLastTwo();
  return hashes[0] ?? emptyRoot(hasher);
}
