/** Loads decks from disk. */
import { readFileSync } from "node:fs";
import { LIMITS } from "../engine/limits.ts";
import { builtInDeck } from "../engine/twenty/built-in.ts";
import { type DeckFile, readDeck } from "../engine/twenty/formats/read.ts";
import { packageFile, readBytes } from "./files.ts";

/** A built-in deck by name, or else the deck in a file: `zoo` is built in, and `./zoo` is a file. */
export async function loadDeck(nameOrPath: string): Promise<DeckFile> {
  const builtIn = builtInDeck(nameOrPath);
  return builtIn
    ? readDeck(readFileSync(packageFile(`data/${builtIn.file}`)), builtIn.file)
    : readDeck(readBytes(nameOrPath, LIMITS.deckBytes, "a deck"), nameOrPath);
}
