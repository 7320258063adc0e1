/** `fibber/merkle`: Merkle roots, trees and proofs. */
export { InputError } from "../errors.ts";
export { merkleProof, merkleRoot, merkleTree } from "./library.ts";
export { type Proof, verifyProof } from "./proof.ts";
export type { Leaf, Scheme, Sha256, TreeOptions } from "./schemes.ts";
export type { TreeNode } from "./tree.ts";
