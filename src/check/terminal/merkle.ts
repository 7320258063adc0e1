/** `fibber check merkle`. */

import { EXIT, paint, plain, report } from "../../core/terminal/output.ts";
import { wrap } from "../../core/terminal/wrap.ts";
import { diagnoseRoot } from "../../merkle/rules/diagnosis.ts";
import { merkleTree } from "../../merkle/rules/tree.ts";
import { drawTree } from "../../merkle/terminal/draw-tree.ts";

/** Says why a root is not the root of some words. */
export function merkle(
  words: readonly string[],
  { root, json }: { readonly root: string; readonly json?: boolean },
): void {
  const faults = diagnoseRoot(root, words);
  for (const { kind, node, sentences } of faults) {
    const text = sentences.map((sentence) => `  ${wrap(plain(sentence), 2)}\n`).join("");
    report(
      json,
      { event: "finding", kind, message: sentences.join(" "), node },
      `${paint.red(kind)}\n${text}`,
    );
  }
  const ok = faults.length === 0;
  if (!ok) process.exitCode = EXIT.checkFailed;
  report(
    json,
    { event: "checked", ok },
    ok ? "The root is right." : `The right tree:\n${drawTree(merkleTree(words), words)}`,
  );
}
