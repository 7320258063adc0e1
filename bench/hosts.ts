/**
 * The mean misses that each host forces from each guesser, with no limit on misses.
 * Usage: npx tsx bench/hosts.ts [WORD_LIST]   (the built-in list, if none is given)
 */
import { unwrap } from "../src/core/errors.ts";
import { LIMITS } from "../src/core/limits.ts";
import { seededRandom } from "../src/core/random.ts";
import { isCommon, loadWords } from "../src/hangman/node/words.ts";
import type { Host } from "../src/hangman/rules/host.ts";
import { HOSTS } from "../src/hangman/rules/hosts/all.ts";
import { guess, startRound, viewRound } from "../src/hangman/rules/round.ts";
import { frequency, type Guesser, noisy, solver } from "./guessers.ts";
import { mean, printTable } from "./report.ts";

const ROUNDS = 20;
const list = loadWords(process.argv[2]);

function missesIn(length: number, host: Host, guesser: Guesser, seed: string): number {
  const random = seededRandom(seed);
  let round = startRound({ list, length, misses: LIMITS.misses, seed, host, isCommon });
  while (viewRound(round).status === "playing") {
    round = unwrap(guess(round, guesser(round.position, random)));
  }
  return LIMITS.misses - round.missesLeft;
}

const rows = list.lengths
  .filter((length) => length >= 3 && length <= 12)
  .map((length) => {
    const cells = HOSTS.map(({ name, host }) => {
      const means = [frequency, noisy, solver].map((guesser) =>
        mean(Array.from({ length: ROUNDS }, (_, i) => missesIn(length, host, guesser, `${i}`))),
      );
      return [name, means.map((misses) => misses.toFixed(1)).join(" / ")];
    });
    return { Length: length, ...Object.fromEntries(cells) };
  });
console.log(`Each cell: frequency guesser / noisy guesser / solver, over ${ROUNDS} rounds\n`);
printTable(rows);
