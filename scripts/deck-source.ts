/** Reads the source of a built-in deck from its folder in `data`. */
import { readdirSync, readFileSync } from "node:fs";
import { type CompiledDeck, compileDeck } from "../src/twenty/rules/source/compile.ts";

/** Compiles the files in `data/NAME`. */
export function compileFolder(name: string): CompiledDeck {
  const folder = new URL(`../data/${name}/`, import.meta.url);
  const files = readdirSync(folder)
    .filter((file) => /\.(txt|tsv)$/.test(file))
    .sort()
    .map((file) => ({ name: file, text: readFileSync(new URL(file, folder), "utf8") }));
  return compileDeck(files);
}
