/** The obvious script: split, Set, regex, and a Map of patterns. Answers one guess. */
import { readFileSync } from "node:fs";

const [file, length, guess] = process.argv.slice(2);
const words = [...new Set(readFileSync(file, "utf8").toLowerCase().split(/\s+/))].filter(
  (word) => /^[a-z]+$/.test(word) && word.length === Number(length),
);
const families = new Map();
for (const word of words) {
  const pattern = [...word].map((letter) => (letter === guess ? letter : "_")).join("");
  if (!families.has(pattern)) families.set(pattern, []);
  families.get(pattern).push(word);
}
const [[pattern, family]] = [...families].sort((a, b) => b[1].length - a[1].length);
console.log(JSON.stringify({ event: "guess", pattern, candidates: family.length }));
