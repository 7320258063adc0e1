/** The whole tree, built the obvious way: hash the leaves, then pair them level by level. */
import { InputError } from "../../core/errors.ts";
import { at } from "../../core/lists.ts";
import { type Hasher, hasherFor, type Leaf, type TreeOptions } from "./schemes.ts";

/** A hash with what it was made from. */
export interface TreeNode {
  /** Leaves count from 0, and parents follow level by level: four leaves give H0 to H6. */
  readonly number: number;
  readonly hash: string;
  /** Left and right; none for a leaf. */
  readonly children: readonly TreeNode[];
}

/** Builds every node, and gives the root. */
export function merkleTree(leaves: Iterable<Leaf>, options: TreeOptions = {}): TreeNode {
  const hasher = hasherFor(options);
  let made = 0;
  const node = (hash: string, children: TreeNode[] = []) => ({ number: made++, hash, children });
  let level: TreeNode[] = Array.from(leaves, (leaf) => node(hasher.leaf(leaf)));
  if (level.length === 0) return node(emptyRoot(hasher));
  while (level.length > 1) {
    const parents: TreeNode[] = [];
    for (let i = 0; i < level.length; i += 2) {
      const [left, right] = [at(level, i), level[i + 1]];
      // An odd node moves up unchanged. Duplicating it would give `a b c` the root of `a b c c`.
      parents.push(right ? node(hasher.parent(left.hash, right.hash), [left, right]) : left);
    }
    level = parents;
  }
  return at(level, 0);
}

/** Every node of a tree, in the order of their numbers. */
export function nodesOf(root: TreeNode): TreeNode[] {
  const nodes = [root];
  for (const { children } of nodes) nodes.push(...children);
  return nodes.sort((a, b) => a.number - b.number);
}

/** The root of no leaves. Throws where the scheme has none. */
export function emptyRoot(hasher: Hasher): string {
  const root = hasher.empty();
  if (root === undefined) throw new InputError("The hex scheme has no root for zero leaves.");
  return root;
}
