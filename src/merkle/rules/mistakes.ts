/** The usual mistakes in hashing a Merkle tree, each as a change to the right method. */

import type { TreeNode } from "./tree.ts";

/** The names under which mistakes are reported. */
export type MistakeKind =
  | "upper-case"
  | "dropped-zeros"
  | "line-end"
  | "raw-bytes"
  | "order"
  | "inner-node"
  | "child-twice"
  | "repeated-leaf"
  | "dropped-leaf"
  | "unhashed-leaf"
  | "separator"
  | "flat-hash"
  | "no-final-hash"
  | "odd-node";

/** How a program builds its tree. */
export interface Method {
  /** The leaves, if they are not the words as given. */
  readonly words?: readonly string[];
  /** What is hashed after a word. */
  leafEnd(leaf: number): string;
  /** What is hashed after two hashes. */
  readonly parentEnd: string;
  readonly joinsBytes: boolean;
  readonly isUpperCase: boolean;
  shorten(hex: string, node: TreeNode): string;
  /** What stands between two hashes. */
  readonly separator: string;
  /** Whether a node is hashed, and not just passed on as text. */
  isHashed(node: TreeNode): boolean;
  /** The nodes that a parent joins, in order. `hashOf` gives those below it. */
  joins(parent: TreeNode, hashOf: (node: TreeNode) => string): readonly TreeNode[];
  /** How many copies of a node without a partner are hashed to take it up a level. */
  readonly oddCopies: number;
  /** The number of the node that is given as the root, if it is another. */
  readonly answer?: number;
}

/** A change to the method, with a sentence that says what it is and one that says what to do. */
export interface Mistake {
  readonly kind: MistakeKind;
  readonly change: Partial<Method>;
  readonly cause: string;
  readonly mend: string;
}

/** The `hex` scheme. */
export const RIGHT: Method = {
  leafEnd: () => "",
  parentEnd: "",
  joinsBytes: false,
  isUpperCase: false,
  shorten: (hex) => hex,
  separator: "",
  isHashed: () => true,
  joins: ({ children }) => children,
  oddCopies: 0,
};

/** The mistakes in hashing, in groups. A program makes at most one of each group. */
export function hashingMistakes(words: readonly string[], root: TreeNode): Mistake[][] {
  return [[UPPER_CASE], droppedZeros(root), lineEnds(words), [RAW_BYTES], orders(root)];
}

const UPPER_CASE: Mistake = {
  kind: "upper-case",
  change: { isUpperCase: true },
  cause: "The hashes are written in upper case, so each parent hashes different text.",
  mend: "Write hex in lower case: %02x, not %02X.",
};

const RAW_BYTES: Mistake = {
  kind: "raw-bytes",
  change: { joinsBytes: true },
  cause: "Each parent hashes its children's digests as bytes, not as text.",
  mend: "Write both hashes in hex, join the two strings, and hash those 128 characters.",
};

function droppedZeros(root: TreeNode): Mistake[] {
  const ways = [
    {
      drop: (hex: string) => hex.replace(/^0+/, ""),
      cause: "A hash loses its leading zeros, as when it is written as one big number.",
      mend: "Pad each hash to 64 digits, as %064x does.",
    },
    {
      drop: (hex: string) => hex.replace(/../g, (byte) => byte.replace(/^0/, "")),
      cause: "Each byte below 16 loses its leading zero, as with Integer.toHexString.",
      mend: "Write every byte as two digits, as %02x does.",
    },
  ];
  return ways.flatMap(({ drop, cause, mend }) =>
    [drop, (hex: string, node: TreeNode) => (node === root ? drop(hex) : hex)].map(
      (shorten): Mistake => ({ kind: "dropped-zeros", change: { shorten }, cause, mend }),
    ),
  );
}

function lineEnds(words: readonly string[]): Mistake[] {
  return ["\n", "\r\n", "\r"].flatMap((end) => {
    const always = () => end;
    const places: [string, Partial<Method>][] = [
      ["each word", { leafEnd: always }],
      ["each word and each pair of hashes", { leafEnd: always, parentEnd: end }],
      ["each pair of hashes", { parentEnd: end }],
      ["each word but the last", { leafEnd: (leaf) => (leaf < words.length - 1 ? end : "") }],
      ["the last word", { leafEnd: (leaf) => (leaf < words.length - 1 ? "" : end) }],
    ];
    return places.map(
      ([place, change]): Mistake => ({
        kind: "line-end",
        change,
        cause: `A line end (${JSON.stringify(end).slice(1, -1)}) is hashed after ${place}.`,
        mend: "Take the line end off before hashing. In a shell, use printf %s and not echo.",
      }),
    );
  });
}

function orders(root: TreeNode): Mistake[] {
  type Swaps = (parent: TreeNode, hashes: readonly string[]) => boolean;
  const swapped = (cause: string, swaps: Swaps): Mistake => ({
    kind: "order",
    change: {
      joins: (parent, hashOf) =>
        swaps(parent, parent.children.map(hashOf)) ? parent.children.toReversed() : parent.children,
    },
    cause,
    mend: "Join the left hash and then the right.",
  });
  return [
    swapped("Each parent joins its right child before its left.", () => true),
    swapped("The root joins its right child before its left.", (parent) => parent === root),
    swapped("The parents of leaves join right before left.", ({ children }) =>
      children.every((child) => child.children.length === 0),
    ),
    swapped(
      "Each pair of hashes is sorted before it is joined.",
      (_, [left = "", right = ""]) => left > right,
    ),
  ];
}
