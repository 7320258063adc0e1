/** Loads decks from disk. */
import { readFileSync } from "node:fs";
import { LIMITS } from "../../core/limits.ts";
import { packageFile, readBytes } from "../../core/node/files.ts";
import { builtInDeck } from "../rules/built-in.ts";
import type { DeckFile } from "../rules/formats/draft.ts";
import { readDeck } from "../rules/formats/read.ts";
import { unpackDeck } from "../rules/packed.ts";

/** A built-in deck by name, or else the deck in a file: `zoo` is built in, and `./zoo` is a file. */
export async function loadDeck(nameOrPath: string): Promise<DeckFile> {
  if (builtInDeck(nameOrPath)) {
    const json = readFileSync(packageFile(`dist/data/${nameOrPath}.json`), "utf8");
    return { deck: unpackDeck(json), warnings: [] };
  }
  return readDeck(readBytes(nameOrPath, LIMITS.deckBytes, "a deck"), nameOrPath);
}
