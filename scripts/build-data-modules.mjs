/** Writes `fibber/words` and `fibber/decks`: the built-in data as modules that a bundler can take. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const folder = new URL("../dist/data/", import.meta.url);
const literal = (file) => JSON.stringify(readFileSync(new URL(file, folder), "utf8"));
const write = (file, lines) => writeFileSync(new URL(file, folder), `${lines.join("\n")}\n`);

write("words.js", [
  'import { parseWordList } from "../hangman/rules/word-list.js";',
  `const common = new Set(${literal("common.txt")}.split("\\n"));`,
  `export const english = parseWordList(${literal("english.txt")});`,
  "export const isCommon = (word) => common.has(word);",
]);
write("words.d.ts", [
  'import type { WordList } from "../hangman/rules/word-list.js";',
  "/** The built-in word list, made from SCOWL. Its licence is in licences.txt, beside this file. */",
  "export declare const english: WordList;",
  "/** Whether an English word is in everyday use. */",
  "export declare const isCommon: (word: string) => boolean;",
]);

const decks = readdirSync(folder).flatMap((file) => /^(\w+)\.json$/.exec(file)?.[1] ?? []);
write("decks.js", [
  'import { unpackDeck } from "../twenty/rules/packed.js";',
  // The mark lets a bundler drop the decks that a page does not import.
  ...decks.map(
    (name) => `export const ${name} = /* @__PURE__ */ unpackDeck(${literal(`${name}.json`)});`,
  ),
]);
write("decks.d.ts", [
  'import type { Deck } from "../twenty/rules/deck.js";',
  ...decks.map(
    (name) => `/** The built-in deck "${name}". */\nexport declare const ${name}: Deck;`,
  ),
]);
