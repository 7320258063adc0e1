/** The seven hashes of four words, drawn as a tree. */
import type { ComponentChildren, JSX } from "preact";
import { hashesSoFar } from "../rules/growing-tree.ts";
import "./race.css";

interface TreeProps {
  readonly words: readonly string[];
  /** A word on some of H0 to H6, which also picks their look. */
  readonly marks?: readonly (string | undefined)[];
  /** What stands under the leaves; the words, unless given. */
  readonly children?: ComponentChildren;
}

/** The tree, as far as the words give it. */
export function Tree({ words, marks = [], children }: TreeProps): JSX.Element {
  const hashes = hashesSoFar(words);
  const node = (number: number) => (
    <div
      key={`${number}${hashes[number]}`}
      class={`node h${number} ${hashes[number] ? "known" : ""} ${marks[number] ?? ""}`}
    >
      <b>
        H{number}
        {marks[number] && ` ${marks[number]}`}
      </b>
      <code>{hashes[number]?.slice(0, 6) ?? "······"}</code>
    </div>
  );
  return (
    <figure class="tree" aria-label="The Merkle tree">
      {node(6)}
      <i class="fork whole" />
      {[4, 5].map(node)}
      <i class="fork" />
      <i class="fork" />
      {[0, 1, 2, 3].map(node)}
      {children ??
        [0, 1, 2, 3].map((leaf) => (
          <span key={leaf} class="leaf">
            {words[leaf] ?? "\u00a0"}
          </span>
        ))}
    </figure>
  );
}
