/**
 * Times the perfect host's moves, and the review, at each length and from 1 to 15 misses.
 * Usage: npx tsx bench/perfect-host.ts [WORD_LIST]   (the built-in list, if none is given)
 */
import { unwrap } from "../src/core/errors.ts";
import { seededRandom } from "../src/core/random.ts";
import { isCommon, loadWords } from "../src/hangman/node/words.ts";
import { perfect } from "../src/hangman/rules/hosts/perfect.ts";
import { reviewRound } from "../src/hangman/rules/review.ts";
import { guess, startRound, viewRound } from "../src/hangman/rules/round.ts";
import { frequency, type Guesser, noisy, reckless } from "./guessers.ts";
import { percentile, printTable, timed } from "./report.ts";

const GUESSERS: readonly Guesser[] = [frequency, noisy, noisy, reckless];
const MOST_MISSES = 15;

const list = loadWords(process.argv[2]);
const all = { moves: [] as number[], reviews: [] as number[], estimated: 0, unsettled: 0 };

const summary = (name: string | number, { moves, reviews, estimated, unsettled }: typeof all) => ({
  Length: name,
  Moves: moves.length,
  "Median, ms": percentile(moves, 0.5).toFixed(1),
  "99%, ms": Math.round(percentile(moves, 0.99)),
  "Slowest, ms": Math.round(percentile(moves, 1)),
  "Moves not exact": estimated,
  "Slowest review, ms": Math.round(percentile(reviews, 1)),
  "Reviews not exact": unsettled,
});

const rows = list.lengths
  .filter((length) => length >= 3 && length <= 12)
  .map((length) => {
    const own: typeof all = { moves: [], reviews: [], estimated: 0, unsettled: 0 };
    for (let misses = 1; misses <= MOST_MISSES; misses++) {
      for (const [index, guesser] of GUESSERS.entries()) {
        const seed = `${length}/${misses}/${index}`;
        const random = seededRandom(seed);
        const moves: number[] = [];
        let round = startRound({ list, length, misses, seed, host: perfect, isCommon });
        while (viewRound(round).status === "playing") {
          const letter = guesser(round.position, random);
          const move = timed(() => unwrap(guess(round, letter)));
          moves.push(move.ms);
          round = move.result;
        }
        const review = timed(() => reviewRound(round));
        for (const tally of [own, all]) {
          tally.moves.push(...moves);
          tally.reviews.push(review.ms);
          tally.estimated += review.result.turns.filter((turn) => turn.hostGuessed).length;
          tally.unsettled += Number(!review.result.exact);
        }
      }
    }
    return summary(length, own);
  });
printTable([...rows, summary("All", all)]);
