/** The points that plans for calling the bluff earn, on the same rounds of the built-in list. */
import { unwrap } from "../src/core/errors.ts";
import { best } from "../src/core/lists.ts";
import { seededRandom } from "../src/core/random.ts";
import { loadWords } from "../src/hangman/node/words.ts";
import { bluffSettings, call, reckon, sealRound } from "../src/hangman/rules/bluff.ts";
import { guess, type Round, startRound, viewRound } from "../src/hangman/rules/round.ts";
import { mean, printTable } from "./report.ts";

const ROUNDS = 1000;
const list = loadWords();

/** Each plan is asked after every answer whether to call now. */
const PLANS: Record<string, (round: Round, isLastChance: boolean) => boolean> = {
  "Never call": () => false,
  ...Object.fromEntries(
    [1, 2, 3, 4, 6].map((turn) => [
      `Always call, after guess ${turn}`,
      (round, isLast) => round.turns.length === turn || isLast,
    ]),
  ),
  "Always call, at the last chance": (_round, isLastChance) => isLastChance,
  "Call if 4 of the first 6 guesses miss": ({ turns, position }) =>
    turns.length <= 6 && position.wrong.length >= 4,
  "Call if the first 6 answers all suit a cheat": ({ turns }) =>
    turns.length === 6 &&
    turns.every(({ families, kept }) => families.every((family) => family.size <= kept.size)),
};

/** Every position of a round, for a player who picks common letters, and not always the best. */
function playOut(length: number, misses: number, seed: string): Round[] {
  const random = seededRandom(seed);
  const rounds = [startRound(bluffSettings({ list, length, misses, seed }))];
  for (let round = rounds[0]; viewRound(round).status === "playing"; rounds.push(round)) {
    const { candidates, pattern, wrong } = round.position;
    const open = [..."abcdefghijklmnopqrstuvwxyz"].filter(
      (letter) => !pattern.includes(letter) && !wrong.includes(letter),
    );
    const letter = best(open, (letter) => [
      candidates.filter((word) => word.includes(letter)).length * (0.5 + random()),
    ]);
    round = unwrap(guess(round, letter));
  }
  return rounds;
}

const columns = [
  [6, 8],
  [8, 8],
  [8, 5],
].map(([length, misses]) => {
  const scores = Object.keys(PLANS).map(() => []);
  for (let seed = 0; seed < ROUNDS; seed++) {
    const [start, ...later] = playOut(length, misses, `${seed}`);
    const [open, end] = [later.slice(0, -1), later.at(-1)];
    const bluff = sealRound(start, new Uint8Array(32));
    Object.values(PLANS).forEach((plan, i) => {
      const moment = open.find((round) => plan(round, round === open.at(-1)));
      const made = moment && unwrap(call(moment, bluff));
      scores[i].push(reckon(made?.caught ? moment : end, bluff, made).points);
    });
  }
  return { heading: `${length} letters, ${misses} misses`, points: scores.map(mean) };
});
printTable(
  Object.keys(PLANS).map((Plan, i) => ({
    Plan,
    ...Object.fromEntries(columns.map(({ heading, points }) => [heading, points[i].toFixed(2)])),
  })),
);
