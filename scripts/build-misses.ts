/** Works out the built-in list's suggested misses ahead, so that a first board need not search. */
import { writeFileSync } from "node:fs";
import { loadWords } from "../src/hangman/node/words.ts";
import { suggestMisses } from "../src/hangman/rules/advice.ts";

const list = loadWords();
const misses = list.lengths.map((length) => [length, suggestMisses(list, length)]);
writeFileSync("dist/data/misses.txt", JSON.stringify(Object.fromEntries(misses)));
