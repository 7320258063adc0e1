/**
 * Solves each length from 3 to 12, and times the advice for it.
 * Usage: npx tsx bench/solver.ts [WORD_LIST...]   (the built-in list, if none is given)
 */

import { loadWords } from "../src/hangman/node/words.ts";
import { hint, suggestMisses } from "../src/hangman/rules/advice.ts";
import { emptyBoard, positionOf } from "../src/hangman/rules/position.ts";
import { solve } from "../src/hangman/rules/solver/solve.ts";
import { peakMegabytes, printTable, timed } from "./report.ts";

const paths = process.argv.length > 2 ? process.argv.slice(2) : [undefined];
for (const path of paths) {
  const list = loadWords(path);
  const rows = list.lengths
    .filter((length) => length >= 3 && length <= 12)
    .map((length) => {
      const position = positionOf(list.words(length), emptyBoard(length));
      const suggested = timed(() => suggestMisses(list, length));
      const hinted = timed(() => hint(position));
      const solved = timed(() => solve(position));
      const { forcedMisses, letter, exact } = solved.result;
      return {
        Length: length,
        Words: position.candidates.length,
        "Forced misses": exact ? forcedMisses : `at most ${forcedMisses}`,
        Letter: letter ?? "",
        "Solve, ms": Math.round(solved.ms),
        "Hint, ms": `${Math.round(hinted.ms)}${hinted.result.exact ? "" : " (not exact)"}`,
        "Suggested misses": suggested.result,
        "Suggest, ms": Math.round(suggested.ms),
      };
    });
  console.log(`${path ?? "The built-in list"}: peak memory ${peakMegabytes()} MB\n`);
  printTable(rows);
}
