/** `fibber check merkle`. */
import { diagnoseRoot } from "../../engine/check/merkle.ts";
import { merkleTree } from "../../engine/merkle/tree.ts";
import { EXIT, paint, plain, report } from "../io/output.ts";
import { wrap } from "../io/wrap.ts";
import { drawTree } from "../merkle/draw-tree.ts";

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
