/** Lists a tree that is too large to build as objects. A level takes 32 bytes a node. */
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { hasherFor, type Leaf, type TreeOptions } from "./schemes.ts";
import { emptyRoot } from "./tree.ts";

/** A node, with its children by number. */
export interface ListedNode {
  readonly number: number;
  readonly hash: string;
  readonly children: readonly number[];
}

/** The nodes of `merkleTree`, in the order of their numbers. `leaves` is read twice. */
export function* listNodes(leaves: Iterable<Leaf>, options: TreeOptions): Generator<ListedNode> {
  const hasher = hasherFor(options);
  let width = 0;
  for (const _leaf of leaves) width++;
  if (width === 0) yield { number: 0, hash: emptyRoot(hasher), children: [] };
  const [hashes, numbers] = [new Uint8Array(32 * width), new Int32Array(width)];
  const hashAt = (place: number) => bytesToHex(hashes.subarray(32 * place, 32 * place + 32));
  let made = 0;
  const put = (place: number, hash: string, children: number[]) => {
    hashes.set(hexToBytes(hash), 32 * place);
    numbers[place] = made;
    return { number: made++, hash, children };
  };
  for (const leaf of leaves) yield put(made, hasher.leaf(leaf), []);
  for (; width > 1; width = Math.ceil(width / 2)) {
    for (let i = 0; i + 1 < width; i += 2) {
      yield put(i / 2, hasher.parent(hashAt(i), hashAt(i + 1)), [...numbers.subarray(i, i + 2)]);
    }
    if (width % 2 === 0) continue;
    hashes.copyWithin(16 * (width - 1), 32 * (width - 1), 32 * width);
    numbers.copyWithin((width - 1) / 2, width - 1, width);
  }
}
