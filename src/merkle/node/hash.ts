/** Node's own SHA-256, for large Merkle trees. */
import { hash } from "node:crypto";
import type { Sha256 } from "../rules/schemes.ts";

/** Pass it as the `sha256` option of `fibber/merkle`. */
export const sha256: Sha256 = (bytes) => hash("sha256", bytes, "hex");
