/** Explains a wrong Merkle root, by making the usual mistakes until one gives the same root. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes } from "@noble/hashes/utils.js";
import { at } from "../../core/lists.ts";
import { count, quoted } from "../../core/text/phrases.ts";
import { type Method, type Mistake, type MistakeKind, mistakesFor, RIGHT } from "./mistakes.ts";
import { merkleTree, type TreeNode } from "./tree.ts";

/** One thing that is wrong with a root. */
export interface RootFault {
  readonly kind: MistakeKind | "unknown";
  /** The first node that it changes, as in H4. `null` for `unknown`. */
  readonly node: number | null;
  /** What happened, where, and how to mend it. */
  readonly sentences: readonly string[];
}

/** With more words than this, mistakes are tried only one at a time. */
const MOST_WORDS_FOR_COMBINING = 16;

const utf8 = new TextEncoder();

/**
 * The faults that turn some words into `typed`, earliest node first; none if it is their root in
 * the `hex` scheme. A mistake is named only if making it gives that very root.
 */
export function diagnoseRoot(typed: string, words: readonly string[]): RootFault[] {
  const root = typed
    .trim()
    .toLowerCase()
    .replace(/^0x|\s+\*?-$/g, "");
  const tree = merkleTree(words);
  if (root === tree.hash) return [];
  const hashesWith = (mistakes: readonly Mistake[]) =>
    hashesOf(tree, words, Object.assign({}, RIGHT, ...mistakes.map(({ change }) => change)));
  const choices = mistakesFor(words, tree);
  const trials =
    words.length > MOST_WORDS_FOR_COMBINING
      ? choices.flat().map((mistake) => [mistake])
      : combinations(choices);
  const made = trials.find((trial) => at(hashesWith(trial), tree.number).toLowerCase() === root);
  if (!made) return [unknown(root, tree.hash)];

  const [right, got] = [hashesWith([]), hashesWith(made)];
  const first = got.findIndex((hash, node) => hash !== right[node]);
  const name = first < words.length ? `the hash of ${quoted(at(words, first))}` : "a parent";
  const where = `The first node that goes wrong is H${first}, ${first === tree.number ? "the root" : name}: it should be ${right[first]}, and comes out as ${got[first]}.`;
  return made
    .map((mistake) => {
      const without = hashesWith(made.filter((other) => other !== mistake));
      return { mistake, node: got.findIndex((hash, node) => hash !== without[node]) };
    })
    .sort((a, b) => a.node - b.node)
    .map(({ mistake: { kind, cause, mend }, node }, index) => ({
      kind,
      node,
      sentences: [cause, index === 0 ? where : `This first shows at H${node}.`, mend],
    }));
}

/** The ways to take at most one mistake from each group, fewest mistakes first. */
function combinations(groups: readonly (readonly Mistake[])[]): Mistake[][] {
  let all: Mistake[][] = [[]];
  for (const group of groups)
    all = all.flatMap((some) => [some, ...group.map((mistake) => [...some, mistake])]);
  // Reordered words are most of the choices, so to stay quick they go with one other mistake only.
  return all
    .filter((some) => some.length <= 2 || some.every(({ change }) => !change.words))
    .sort((a, b) => a.length - b.length);
}

/** Each node's hash as a method writes it, by the node's number. */
function hashesOf(tree: TreeNode, words: readonly string[], method: Method): string[] {
  const hashes: string[] = [];
  const parentMessage = (node: TreeNode, left: TreeNode, right: TreeNode) => {
    const digests = [visit(left), visit(right)];
    const texts = [at(hashes, left.number), at(hashes, right.number)];
    if (method.swaps(node, at(texts, 0), at(texts, 1))) {
      digests.reverse();
      texts.reverse();
    }
    return method.joinsBytes
      ? concatBytes(...digests)
      : utf8.encode(texts.join("") + method.parentEnd);
  };
  const visit = (node: TreeNode): Uint8Array => {
    const [left, right] = node.children;
    const digest = sha256(
      left && right
        ? parentMessage(node, left, right)
        : utf8.encode(at(method.words ?? words, node.number) + method.leafEnd(node.number)),
    );
    const hex = method.shorten(bytesToHex(digest), node);
    hashes[node.number] = method.isUpperCase ? hex.toUpperCase() : hex;
    return digest;
  };
  visit(tree);
  return hashes;
}

function unknown(root: string, right: string): RootFault {
  const shape = /[^\da-f]/.test(root)
    ? "has characters other than 0 to 9 and a to f"
    : `has ${count(root.length, "digit")}`;
  return {
    kind: "unknown",
    node: null,
    sentences: [
      `The root of these words is ${right}, and none of the usual mistakes gives this one.`,
      ...(/^[\da-f]{64}$/.test(root) ? [] : [`A root is 64 hex digits, and this ${shape}.`]),
      "Check the words' spelling and capitals, then compare each hash with the tree's, from H0 up.",
    ],
  };
}
