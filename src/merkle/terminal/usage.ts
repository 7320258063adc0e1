/** The commands and flags of Merkle trees. */
import { type Command, Option } from "commander";
import { command, lazy } from "../../core/terminal/define.ts";
import { SCHEMES } from "../rules/schemes.ts";

/** Adds `merkle`. */
export function addMerkle(fibber: Command): void {
  const trees = () => import("./commands.ts");
  const merkle = command(
    fibber,
    "merkle",
    "Merkle roots, trees and proofs",
    "merkle tree word1 word2 word3 word4",
  );
  const onLeaves = (name: string, about: string, sample: string) =>
    command(merkle, `${name} [words...]`, about, `merkle ${name} ${sample}`)
      .option("--file <file>", "read one leaf from each line")
      .addOption(new Option("--scheme <name>", "how to hash").choices(SCHEMES).default("hex"))
      .option("--hex-leaves", "read each leaf as hex bytes");
  onLeaves("root", "print the root", "word1 word2 word3 word4").action(
    lazy(trees, (module) => module.root),
  );
  onLeaves("tree", "print every hash", "a b c").action(lazy(trees, (module) => module.tree));
  onLeaves("proof", "print the proof for one leaf", "--index 2 a b c > proof.json")
    .requiredOption("--index <i>", "the leaf, counting from 0")
    .action(lazy(trees, (module) => module.proof));
  command(
    merkle,
    "verify <proof>",
    "check a proof against a root",
    'merkle verify proof.json --root "$(fibber merkle root a b c)"',
  )
    .requiredOption("--root <hex>", "the root that you trust")
    .option("--leaf <word>", "the leaf that it must be about")
    .option("--size <n>", "the number of leaves that you know the tree to have")
    .option("--hex-leaves", "read --leaf as hex bytes")
    .action(lazy(trees, (module) => module.verify));
}
