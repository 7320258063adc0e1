/** The RFC 6962 root of a file's lines, by merkletreejs with node:crypto. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { MerkleTree } from "merkletreejs";

const prefixed = (prefix) => (data) => createHash("sha256").update(prefix).update(data).digest();
const lines = readFileSync(process.argv[2], "utf8").trimEnd().split("\n");
const tree = new MerkleTree(lines.map(prefixed(Buffer.of(0))), prefixed(Buffer.of(1)));
console.log(tree.getRoot().toString("hex"));
