/** `fibber/merkle`: Merkle roots, trees and proofs. */
export { InputError } from "../errors.ts";
export { merkleProof, type Proof, verifyProof } from "./proof.ts";
export { merkleRoot } from "./root.ts";
export type { Leaf, Scheme, Sha256, TreeOptions } from "./schemes.ts";
export { merkleTree, type TreeNode } from "./tree.ts";
