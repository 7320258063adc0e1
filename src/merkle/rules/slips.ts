/** The usual slips in building a Merkle tree from a hash function that works. */
import { at } from "../../core/lists.ts";
import { quoted } from "../../core/text/phrases.ts";
import type { Method, Mistake, MistakeKind } from "./mistakes.ts";
import { nodesOf, type TreeNode } from "./tree.ts";

/** Every order of this many words is tried, and every word in every other's place. */
const MOST_WORDS_TO_SHUFFLE = 4;
/** A slip at one node is tried at this many nodes from each end, so that a large tree stays quick. */
const NODES_AT_EACH_END = 8;

const SEPARATORS = [" ", ",", ", ", "+", " + ", "-", "_", ":", ";", "|", "\n"];

/** The slips that a tree allows. Where two give the same root, the likelier is first. */
export function buildingSlips(words: readonly string[], root: TreeNode): Mistake[] {
  if (words.length < 2) return [];
  const nodes = nodesOf(root);
  const leaves = nodes.slice(0, words.length);
  return [
    ...shuffles(words),
    ...wrongTops(root, nodes, leaves),
    ...oddNodes(),
    ...childrenTwice(nearEnds(nodes.slice(words.length))),
    ...wrongLeaves(words, nearEnds(leaves)),
    ...SEPARATORS.map((separator) =>
      slip("separator", "Join the two hashes with nothing between them.")(
        `Each parent hashes ${JSON.stringify(separator)} between its children's hashes.`,
        { separator },
      ),
    ),
  ];
}

function slip(
  kind: MistakeKind,
  mend: string,
): (cause: string, change: Partial<Method>) => Mistake {
  return (cause, change) => ({ kind, change, cause, mend });
}

function nearEnds(nodes: readonly TreeNode[]): TreeNode[] {
  return nodes.filter((_, i) => Math.min(i, nodes.length - 1 - i) < NODES_AT_EACH_END);
}

function shuffles(words: readonly string[]): Mistake[] {
  if (words.length > MOST_WORDS_TO_SHUFFLE) return [];
  const order = slip("order", "Keep the words in the order given, and join left before right.");
  return permutations(words)
    .slice(1)
    .map((shuffle) =>
      order(
        `This is the root of the same words in another order: ${shuffle.map(quoted).join(", ")}.`,
        { words: shuffle },
      ),
    );
}

function permutations(words: readonly string[]): string[][] {
  if (words.length === 0) return [[]];
  return words.flatMap((word, i) =>
    permutations(words.toSpliced(i, 1)).map((rest) => [word, ...rest]),
  );
}

function wrongTops(
  root: TreeNode,
  nodes: readonly TreeNode[],
  leaves: readonly TreeNode[],
): Mistake[] {
  const inner = slip("inner-node", "Go on pairing until one hash is left, and give that one.");
  const flat = slip("flat-hash", "Hash each word, and then join and hash two nodes at a time.");
  const joins: Method["joins"] = (parent) => (parent === root ? leaves : parent.children);
  return [
    ...nearEnds(nodes.slice(0, -1)).map(({ number }) =>
      inner(`This is H${number}, which is below the root.`, { answer: number }),
    ),
    flat("The hashes of all the words are joined and hashed at once.", { joins }),
    ...["", " "].map((separator) =>
      flat("All the words are joined and hashed at once.", {
        joins,
        separator,
        isHashed: (node) => node === root,
      }),
    ),
    slip("no-final-hash", "Hash the joined text once more.")(
      "The root's two children are joined, but not hashed.",
      { isHashed: (node) => node !== root },
    ),
  ];
}

function oddNodes(): Mistake[] {
  const odd = slip("odd-node", "Move a node without a partner up a level unchanged.");
  return [
    odd("A node without a partner is paired with itself.", { oddCopies: 2 }),
    odd("A node without a partner is hashed again, alone.", { oddCopies: 1 }),
  ];
}

function childrenTwice(parents: readonly TreeNode[]): Mistake[] {
  const twice = slip("child-twice", "Join the left hash and then the right.");
  return ["left", "right"].flatMap((side, index) => {
    const doubled = ({ children }: TreeNode) => [at(children, index), at(children, index)];
    return [
      ...parents.map((own) =>
        twice(`H${own.number} joins its ${side} child to itself.`, {
          joins: (parent) => (parent === own ? doubled(parent) : parent.children),
        }),
      ),
      twice(`Each parent joins its ${side} child to itself.`, { joins: doubled }),
    ];
  });
}

function wrongLeaves(words: readonly string[], leaves: readonly TreeNode[]): Mistake[] {
  const once = "Make one leaf of each word, in order. Check where each index starts and ends.";
  const [repeated, dropped] = [slip("repeated-leaf", once), slip("dropped-leaf", once)];
  const unhashed = slip("unhashed-leaf", "Hash each word before it is joined to anything.");
  const reach = words.length > MOST_WORDS_TO_SHUFFLE ? 1 : words.length;
  return [
    unhashed("The words are joined as they are, without being hashed first.", {
      isHashed: ({ children }) => children.length > 0,
    }),
    ...leaves.flatMap(({ number }) => {
      const word = at(words, number);
      const neighbours = words.slice(Math.max(0, number - reach), number + reach + 1);
      return [
        dropped(`${quoted(word)} is left out.`, { words: words.toSpliced(number, 1) }),
        ...neighbours
          .filter((other) => other !== word)
          .map((other) =>
            repeated(`${quoted(other)} is used again, in the place of ${quoted(word)}.`, {
              words: words.with(number, other),
            }),
          ),
        repeated(`${quoted(word)} is added twice.`, { words: words.toSpliced(number, 0, word) }),
        unhashed(`${quoted(word)} is joined as it is, without being hashed first.`, {
          isHashed: (node) => node.number !== number,
        }),
      ];
    }),
  ];
}
