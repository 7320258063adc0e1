/** Explains a wrong Merkle root, by making the usual mistakes until one gives the same root. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes } from "@noble/hashes/utils.js";
import { at } from "../../core/lists.ts";
import { count, quoted } from "../../core/text/phrases.ts";
import { hashingMistakes, type Method, type Mistake, type MistakeKind, RIGHT } from "./mistakes.ts";
import { buildingSlips } from "./slips.ts";
import { merkleTree, nodesOf, type TreeNode } from "./tree.ts";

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
  const made = trialsFor(words, tree).find(
    (trial) => hashesWith(trial).at(-1)?.toLowerCase() === root,
  );
  if (!made) return [unknown(root, tree.hash)];

  const [right, got] = [hashesWith([]), hashesWith(made)];
  const first = right.findIndex((hash, node) => hash !== got[node]);
  const name = first < words.length ? `the hash of ${quoted(at(words, first))}` : "a parent";
  const where = `The first node that goes wrong is H${first}, ${first === tree.number ? "the root" : name}: it should be ${right[first]}, and comes out as ${got[first] ?? "nothing"}.`;
  return made
    .map((mistake) => {
      const without = hashesWith(made.filter((other) => other !== mistake));
      return { mistake, node: without.findIndex((hash, node) => hash !== got[node]) };
    })
    .sort((a, b) => a.node - b.node)
    .map(({ mistake: { kind, cause, mend }, node }, index) => ({
      kind,
      node,
      sentences: [cause, index === 0 ? where : `This first shows at H${node}.`, mend],
    }));
}

/** The sets of mistakes to try, smallest first. */
function trialsFor(words: readonly string[], tree: TreeNode): Mistake[][] {
  const groups = hashingMistakes(words, tree);
  const slips = buildingSlips(words, tree);
  const alone = [...groups.flat(), ...slips].map((mistake) => [mistake]);
  if (words.length > MOST_WORDS_FOR_COMBINING) return alone;
  let mixed: Mistake[][] = [[]];
  for (const group of groups)
    mixed = mixed.flatMap((some) => [some, ...group.map((mistake) => [...some, mistake])]);
  // There are many slips, so to stay quick each goes with one other mistake only.
  const pairs = slips.flatMap((slip) =>
    groups
      .flat()
      .filter(({ change }) => Object.keys(change).every((part) => !(part in slip.change)))
      .map((mistake) => [mistake, slip]),
  );
  const several = [...mixed.filter((some) => some.length > 1), ...pairs];
  return [...alone, ...several.sort((a, b) => a.length - b.length)];
}

/** A node as a program holds it. */
interface Value {
  readonly text: string;
  readonly bytes: Uint8Array;
  /** How many levels it stands above the leaves. */
  readonly level: number;
}

/** Each node's hash as a method writes it, by the node's number. The last is given as the root. */
function hashesOf(rightTree: TreeNode, rightWords: readonly string[], method: Method): string[] {
  const words = method.words ?? rightWords;
  const tree = words.length === rightWords.length ? rightTree : merkleTree(words);
  const values: Value[] = [];
  const hashed = (node: TreeNode, message: Uint8Array, level: number): Value => {
    const bytes = sha256(message);
    const hex = method.shorten(bytesToHex(bytes), node);
    return { text: method.isUpperCase ? hex.toUpperCase() : hex, bytes, level };
  };
  const textOf = (parts: readonly Value[]) => parts.map(({ text }) => text).join(method.separator);
  const messageOf = (parts: readonly Value[]) =>
    method.joinsBytes
      ? concatBytes(...parts.map(({ bytes }) => bytes))
      : utf8.encode(textOf(parts) + method.parentEnd);
  const lifted = (node: TreeNode, level: number): Value => {
    let value = at(values, node.number);
    while (method.oddCopies > 0 && value.level < level)
      value = hashed(node, messageOf(Array(method.oddCopies).fill(value)), value.level + 1);
    return value;
  };
  const leaf = (node: TreeNode): Value => {
    const text = at(words, node.number);
    const bytes = utf8.encode(text + method.leafEnd(node.number));
    return method.isHashed(node) ? hashed(node, bytes, 0) : { text, bytes, level: 0 };
  };
  const parent = (node: TreeNode): Value => {
    const { level } = at(values, at(node.children, 0).number);
    const parts = method
      .joins(node, ({ number }) => at(values, number).text)
      .map((child) => lifted(child, level));
    return method.isHashed(node)
      ? hashed(node, messageOf(parts), level + 1)
      : { text: textOf(parts), bytes: messageOf(parts), level: level + 1 };
  };
  for (const node of nodesOf(tree))
    values.push(node.children.length > 0 ? parent(node) : leaf(node));
  return values.with(-1, at(values, method.answer ?? tree.number)).map(({ text }) => text);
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
