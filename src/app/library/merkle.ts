/** `fibber/merkle`: Merkle roots, trees and proofs. */
export { InputError } from "../../core/errors.ts";
export { merkleProof, merkleRoot, merkleTree } from "../../merkle/rules/library.ts";
export { type Proof, verifyProof } from "../../merkle/rules/proof.ts";
export type { Leaf, Scheme, Sha256, TreeOptions } from "../../merkle/rules/schemes.ts";
export type { TreeNode } from "../../merkle/rules/tree.ts";
