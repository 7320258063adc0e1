/** `fibber merkle root|tree|proof|verify`. */
import { bytesToHex } from "@noble/hashes/utils.js";
import { InputError, unwrap } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { readBytes } from "../../core/node/files.ts";
import { wholeFlag } from "../../core/terminal/flags.ts";
import { EXIT, report, toJson, warn, write, writeAll } from "../../core/terminal/output.ts";
import { decodeText } from "../../core/text/decode.ts";
import { sha256 } from "../node/hash.ts";
import { hexLeaf, leafText, leavesOfFile } from "../rules/leaf-file.ts";
import { type ListedNode, listNodes } from "../rules/listing.ts";
import { leafOf, merkleProof, type Proof, whyUnproved } from "../rules/proof.ts";
import { parseProof } from "../rules/proof-file.ts";
import { merkleRoot } from "../rules/root.ts";
import { type Leaf, leafBytes, readRoot, type Scheme } from "../rules/schemes.ts";
import { merkleTree } from "../rules/tree.ts";
import { drawTree } from "./draw-tree.ts";

/** The flags that say what the leaves are. */
export interface LeafOptions {
  readonly json?: boolean;
  readonly file?: string;
  readonly scheme: Scheme;
  readonly hexLeaves?: boolean;
}

/** The flags of `fibber merkle verify`. */
export interface VerifyOptions extends Pick<LeafOptions, "json" | "hexLeaves"> {
  readonly root: string;
  readonly leaf?: string;
  readonly size?: string;
}

/** Above this many leaves a tree is listed, not drawn. */
const DRAWN_LEAVES = 4096;

/** Prints the root alone. */
export function root(words: readonly string[], options: LeafOptions): void {
  const { scheme } = options;
  const root = merkleRoot(leavesOf(words, options), { scheme, sha256 });
  report(options.json, { root, scheme }, root);
}

/** Prints every hash. */
export async function tree(words: readonly string[], options: LeafOptions): Promise<void> {
  const leaves = leavesOf(words, options);
  const treeOptions = { scheme: options.scheme, sha256 };
  const labels = options.json ? undefined : labelsOf(leaves, options);
  if (labels) write(`${drawTree(merkleTree(leaves, treeOptions), labels)}\n`);
  else await writeAll(listing(listNodes(leaves, treeOptions), options.json));
}

/** The leaves as text, unless there are too many to draw. */
function labelsOf(leaves: Iterable<Leaf>, { file, hexLeaves }: LeafOptions): string[] | undefined {
  const labels: string[] = [];
  for (const leaf of leaves) {
    if (typeof leaf === "string") labels.push(leaf);
    else labels.push(hexLeaves ? bytesToHex(leaf) : leafText(leaf, `${file}`));
    if (labels.length > DRAWN_LEAVES) return undefined;
  }
  return labels;
}

function* listing(nodes: Iterable<ListedNode>, json?: boolean): Generator<string> {
  for (const node of nodes) {
    const numbers = node.children.map((child) => ` H${child}`).join("");
    yield json
      ? `${toJson({ event: "node", ...node })}\n`
      : `H${node.number} ${node.hash}${numbers}\n`;
  }
}

/** Prints the proof for one leaf, as JSON with or without `--json`. */
export function proof(
  words: readonly string[],
  options: LeafOptions & { readonly index: string },
): void {
  const index = wholeFlag("--index", options.index);
  const made = merkleProof(leavesOf(words, options), index, { scheme: options.scheme, sha256 });
  const { scheme, size, path } = made;
  const leaf = leafOf(made);
  const isText = !options.hexLeaves && typeof leaf !== "string";
  write(
    `${toJson(isText ? { scheme, index, size, leaf: leafText(leaf, `${options.file}`), path } : made)}\n`,
  );
}

/** Checks a proof against a root, and against the leaf and the size if they are given. */
export function verify(file: string, options: VerifyOptions): void {
  const root = unwrap(readRoot(options.root), "--root");
  const proof = parseProof(
    decodeText(readBytes(file, LIMITS.leafFileBytes / 2, "a proof"), file, warn),
    file,
  );
  const problem = problemWith(proof, root, options);
  if (problem) process.exitCode = EXIT.checkFailed;
  const text = problem
    ? `Not verified: ${problem}.`
    : `Verified: the leaf is in the tree with the root ${root}.`;
  report(options.json, { verified: problem === undefined, problem }, text);
}

function problemWith(
  proof: Proof,
  root: string,
  { leaf, size, hexLeaves }: VerifyOptions,
): string | undefined {
  const hexOf = (value: Leaf) => bytesToHex(leafBytes(value));
  const wantedSize = size === undefined ? undefined : wholeFlag("--size", size);
  const wantedLeaf =
    leaf === undefined ? leafOf(proof) : hexLeaves ? hexLeaf(leaf, "--leaf") : leaf;
  if (hexOf(wantedLeaf) !== hexOf(leafOf(proof))) return "the proof is for a different leaf";
  return whyUnproved(proof, root, wantedSize);
}

function leavesOf(
  words: readonly string[],
  { file, hexLeaves = false }: LeafOptions,
): Iterable<Leaf> {
  if (file === undefined)
    return hexLeaves ? words.map((word, i) => hexLeaf(word, `leaf ${i}`)) : words;
  if (words.length > 0) throw new InputError("Give the leaves as words or with --file, not both.");
  return leavesOfFile(readBytes(file, LIMITS.leafFileBytes, "a leaf file"), file, hexLeaves, warn);
}
