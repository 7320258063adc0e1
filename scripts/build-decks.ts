/** Writes each built-in deck to dist/data, packed, and with the guesser's patterns found. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { type BuiltInDeck, DECKS, withArticle } from "../src/twenty/rules/built-in.ts";
import type { Deck } from "../src/twenty/rules/deck.ts";
import { readDeck } from "../src/twenty/rules/formats/read.ts";
import { packDeck } from "../src/twenty/rules/packed.ts";
import { columnsOf } from "../src/twenty/rules/smart/columns.ts";
import { findLoadings } from "../src/twenty/rules/smart/patterns.ts";
import { compileFolder } from "./deck-source.ts";

async function build({ name, file }: BuiltInDeck): Promise<Deck> {
  if (!file) {
    const { deck, errors } = compileFolder(name);
    for (const error of errors) console.error(`data/${name}/${error}`);
    if (errors.length > 0) process.exit(1);
    return { ...deck, loadings: findLoadings(deck, columnsOf(deck)) };
  }
  const { deck } = await readDeck(readFileSync(`data/${file}`), file);
  const items = deck.items.map((item) => ({ ...item, spoken: withArticle(item.name) }));
  return { ...deck, items };
}

mkdirSync("dist/data", { recursive: true });
for (const deck of DECKS) writeFileSync(`dist/data/${deck.name}.json`, packDeck(await build(deck)));
