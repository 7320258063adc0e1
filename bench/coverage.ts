/**
 * How many of some secrets a built-in deck holds, by name or alias.
 *
 *     npx tsx bench/coverage.ts LIST... [--data FOLDER]
 *
 * A list has one secret a line. `--data` names another build's `dist/data`, to compare with.
 */
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { DECKS } from "../src/twenty/rules/built-in.ts";
import { findItem } from "../src/twenty/rules/names.ts";
import { unpackDeck } from "../src/twenty/rules/packed.ts";
import { printTable } from "./report.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { data: { type: "string", default: "dist/data" } },
});
const read = (path: string) => readFileSync(path, "utf8");
const decks = DECKS.map(({ name }) => unpackDeck(read(join(values.data, `${name}.json`))));

printTable(
  positionals.map((path) => {
    const secrets = read(path)
      .split("\n")
      .filter((line) => line.trim() !== "");
    const held = secrets.filter((secret) => decks.some((deck) => findItem(deck, secret)?.exact));
    return { List: basename(path), Secrets: secrets.length, Missing: secrets.length - held.length };
  }),
);
