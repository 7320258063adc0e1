/** The builder's seven hashes, as far as its words give them. */
import { merkleRoot } from "../../merkle/rules/root.ts";

/** For H0 to H6, the words under that hash, as a half-open range. */
export const SPANS: readonly (readonly [number, number])[] = [
  [0, 1],
  [1, 2],
  [2, 3],
  [3, 4],
  [0, 2],
  [2, 4],
  [0, 4],
];

/** H0 to H6. A hash is missing until all the words under it are there. */
export function hashesSoFar(words: readonly (string | undefined)[]): (string | undefined)[] {
  return SPANS.map(([start, end]) => {
    const known = words.slice(start, end).filter((word) => word !== undefined);
    return known.length === end - start ? merkleRoot(known) : undefined;
  });
}
