/** Draws a Merkle tree sideways, root first. */

import { paint, plain } from "../../core/terminal/output.ts";
import { screenWidth } from "../../core/terminal/wrap.ts";
import type { TreeNode } from "../rules/tree.ts";

/** The tree as text. `labels` are its leaves. Hashes are shortened only where they would wrap. */
export function drawTree(root: TreeNode, labels: readonly string[]): string {
  const indent = 3 * Math.ceil(Math.log2(labels.length + 1));
  const widest = Math.max(0, ...labels.map((label) => label.length));
  const room = screenWidth() - indent - widest - 10;
  const digits = room >= 64 ? 64 : Math.max(8, Math.min(16, room));
  const draw = (node: TreeNode, own: string, below: string): string[] => {
    const label = node.children.length === 0 ? labels[node.number] : undefined;
    const hash = digits < 64 ? `${node.hash.slice(0, digits)}…` : node.hash;
    const line = `${own}${paint.bold(`H${node.number}`)} ${hash}${label === undefined ? "" : `  ${paint.cyan(`"${plain(label)}"`)}`}`;
    const [left, right] = node.children;
    if (!left || !right) return [line];
    return [
      line,
      ...draw(left, `${below}├─ `, `${below}│  `),
      ...draw(right, `${below}└─ `, `${below}   `),
    ];
  };
  return draw(root, "", "").join("\n");
}
