/**
 * How many of some secrets a built-in deck holds, by name or alias.
 *
 *     npx tsx bench/coverage.ts LIST...
 *
 * A list has one secret a line.
 */
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { DECKS } from "../src/twenty/rules/built-in.ts";
import { findItem } from "../src/twenty/rules/names.ts";
import { loadDeck } from "./guesser-players.ts";
import { printTable } from "./report.ts";

const read = (path: string) => readFileSync(path, "utf8");
const decks = await Promise.all(DECKS.map(({ name }) => loadDeck(name)));

printTable(
  process.argv.slice(2).map((path) => {
    const secrets = read(path)
      .split("\n")
      .filter((line) => line.trim() !== "");
    const held = secrets.filter((secret) => decks.some((deck) => findItem(deck, secret)?.exact));
    return { List: basename(path), Secrets: secrets.length, Missing: secrets.length - held.length };
  }),
);
