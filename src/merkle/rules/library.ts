/** The functions of `fibber/merkle` that check or convert their arguments first. */
import { checkFields } from "../../core/arguments.ts";
import { InputError } from "../../core/errors.ts";
import * as proofs from "./proof.ts";
import * as roots from "./root.ts";
import type { Leaf, Scheme, TreeOptions } from "./schemes.ts";
import * as trees from "./tree.ts";

/** The Merkle root of some leaves, as lower-case hex. A scheme's name can stand for the options. */
export function merkleRoot(leaves: Iterable<Leaf>, options: TreeOptions | Scheme = {}): string {
  return roots.merkleRoot(checked(leaves), optionsOf(options));
}

/** Builds every node, and gives the root. */
export function merkleTree(
  leaves: Iterable<Leaf>,
  options: TreeOptions | Scheme = {},
): trees.TreeNode {
  return trees.merkleTree(checked(leaves), optionsOf(options));
}

/** The proof for the leaf at `index`, counting from 0. */
export function merkleProof(
  leaves: Iterable<Leaf>,
  index: number,
  options: TreeOptions | Scheme = {},
): proofs.Proof {
  return proofs.merkleProof(checked(leaves), index, optionsOf(options));
}

function optionsOf(options: TreeOptions | Scheme): TreeOptions {
  if (typeof options === "string") return { scheme: options };
  checkFields(options, "The options", '{ scheme: "rfc6962" }');
  return options;
}

function checked(leaves: Iterable<Leaf>): Iterable<Leaf> {
  // A string can be iterated too, and each of its characters would become a leaf.
  if (typeof leaves !== "string") return leaves;
  throw new InputError('The leaves must be a list, such as ["a", "b"], and not one string.');
}
