/**
 * Evil Hangman, in one file. The host never picks a word. It keeps every word that fits its
 * answers so far, and answers each guess in the way that leaves it the most of them.
 *
 *   npx tsc -p examples
 *   node examples/built/hangman.js words.txt [--debug]
 */
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [file, flag] = process.argv.slice(2);
const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

/** Says what is wrong with a typed line, or gives false. */
type Objection = (typed: string) => string | false;

/** Asks until `objection` has none. An empty line gives `usual`. */
async function ask(prompt: string, usual: string, objection: Objection): Promise<string> {
  while (true) {
    process.stdout.write(prompt);
    const line = await lines.next();
    if (line.done) process.exit(0);
    const typed = normalise(line.value.trim()) || usual;
    const problem = objection(typed);
    if (!problem) return typed;
    console.log(problem);
  }
}

function normalise(text: string): string {
  return text.toLowerCase().normalize("NFC");
}

/** A word's letters, each with its accents. Text with anything else in it has none. */
function lettersOf(text: string): string[] {
  const letters = text.match(/\p{L}\p{M}*/gu) ?? [];
  return letters.join("") === text ? letters : [];
}

/** Reads the word list, and files each word under its length. */
function readWords(path: string): Map<number, string[]> {
  const text = normalise(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path)));
  const byLength = new Map<number, string[]>();
  for (const word of new Set(text.match(/[^\s,;]+/g)))
    addTo(byLength, lettersOf(word).length, word);
  const skipped = byLength.get(0);
  if (skipped) console.error(`Entries skipped, as they are not all letters: ${skipped.length}`);
  byLength.delete(0);
  if (byLength.size === 0) throw new Error("it has no words");
  return byLength;
}

/** Adds a word to a key's list, and starts the list if the key is new. */
function addTo<Key>(map: Map<Key, string[]>, key: Key, word: string): void {
  if (!map.has(key)) map.set(key, []);
  map.get(key)?.push(word);
}

/** What the player would see of a word: "look" after the guess "o" is "_ o o _". */
function patternOf(word: string, guessed: Set<string>): string {
  const shown = lettersOf(word).map((letter) => (guessed.has(letter) ? letter : "_"));
  return shown.join(" ");
}

function blanksIn(pattern: string): number {
  return pattern.split("_").length - 1;
}

/** The cheat. Words that would show the same pattern are a family, and the largest is kept. */
function largestFamily(candidates: string[], guessed: Set<string>): [string, string[]] {
  const families = new Map<string, string[]>();
  for (const word of candidates) addTo(families, patternOf(word, guessed), word);

  let [kept, largest]: [string, string[]] = ["", []];
  for (const [pattern, family] of families) {
    // A tie goes to the pattern that shows less, so that a miss wins; then to the first in order.
    const lead = family.length - largest.length || blanksIn(pattern) - blanksIn(kept);
    if (lead > 0 || (lead === 0 && pattern < kept)) [kept, largest] = [pattern, family];
  }
  return [kept, largest];
}

/** Draws a share of the figure, from 0 for none to 1 for all. */
function gallows(share: number): string {
  const parts = [..."O|/\\/\\"].map((part, i) => (i + 1 <= share * 6 ? part : " "));
  const [head, body, leftArm, rightArm, leftLeg, rightLeg] = parts;
  return `\n +--+\n |  ${head}\n | ${leftArm}${body}${rightArm}\n | ${leftLeg} ${rightLeg}\n`;
}

/** Plays one round, with every word of one length as a candidate. */
async function playRound(candidates: string[], length: number, misses: number): Promise<void> {
  const guessed = new Set<string>();
  const wrong: string[] = [];
  let pattern = Array(length).fill("_").join(" ");

  while (pattern.includes("_") && wrong.length < misses) {
    console.log(gallows(wrong.length / misses));
    console.log(`Word: ${pattern}`);
    console.log(`Wrong guesses: ${wrong.join(", ") || "none"}`);
    console.log(`Misses left: ${misses - wrong.length}`);
    if (flag === "--debug") console.log(`Candidates: ${candidates.length}`);

    // A guess that is turned down is asked again, and costs nothing.
    const guess = await ask("Your guess: ", "", (typed) => {
      const size = lettersOf(typed).length;
      if (guessed.has(typed)) return "You have already guessed that.";
      if (size === 1) return false;
      if (size !== length) return "Type one letter, or the whole word.";
      return patternOf(typed, guessed) !== pattern && "The board rules that word out.";
    });
    guessed.add(guess);

    const before = pattern;
    if (lettersOf(guess).length === 1) {
      [pattern, candidates] = largestFamily(candidates, guessed);
    } else if (candidates.some((word) => word !== guess)) {
      // A whole word is denied for as long as there is any other.
      candidates = candidates.filter((word) => word !== guess);
    } else {
      pattern = lettersOf(guess).join(" ");
    }
    if (pattern === before) wrong.push(guess);
  }

  // Every candidate fits every answer, so any of them could have been the word all along.
  const word = candidates[Math.floor(Math.random() * candidates.length)];
  if (pattern.includes("_")) console.log(`${gallows(1)}\nYou lose. The word was ${word}.`);
  else console.log(`\nWord: ${pattern}\nYou win! The word was ${word}.`);
}

/** Plays rounds until the player has had enough. */
async function play(byLength: Map<number, string[]>): Promise<void> {
  const lengths = [...byLength.keys()].sort((a, b) => a - b);
  const usual = `${byLength.has(5) ? 5 : lengths[0]}`;
  let again = "y";
  while (again.startsWith("y")) {
    const length = await ask(`Word length [${usual}]: `, usual, (typed) => {
      return !byLength.has(Number(typed)) && `No such words. Choose from ${lengths.join(", ")}.`;
    });
    const misses = await ask("How many misses [8]: ", "8", (typed) => {
      return !/^[1-9]\d?$/.test(typed) && "Type a whole number from 1 to 99.";
    });
    await playRound(byLength.get(Number(length)) ?? [], Number(length), Number(misses));
    again = await ask("Play again? (y/n) ", "", (typed) => {
      return !["y", "yes", "n", "no"].includes(typed) && "Type y or n.";
    });
  }
}

try {
  if (!file) throw new Error("name a file of words after the program");
  await play(readWords(file));
  process.exit(0);
} catch (error) {
  console.error(`Cannot use ${file ?? "a word list"}: ${(error as Error).message}.`);
  process.exit(2);
}
