/** The guesser's one decision: which question to ask, or whether to guess instead. */
import { at } from "../../lists.ts";
import { pick, type Random } from "../../random.ts";
import { type Belief, favourites } from "./belief.ts";
import type { Chances } from "./chances.ts";
import { gainsOf } from "./gains.ts";

/** A column to ask, or a row to guess. */
export type Choice = { readonly question: number } | { readonly row: number };

/** A question that promises fewer bits than this is not worth a turn. */
const LEAST_GAIN = 0.01;
/** For this many questions, the seed picks among those within this share of the best. */
const [OPENING, NEAR_BEST] = [2, 0.93];

/** The next move, or nothing when every item has been rejected. */
export function choose(
  chances: Chances,
  belief: Belief,
  turn: { readonly asked: readonly number[]; readonly left: number; readonly random: Random },
): Choice | undefined {
  const [row] = favourites(belief, 1);
  if (row === undefined) return undefined;
  if (turn.left <= 1) return { row };

  const { breadth, narrowing, boldness, hurry, patience } = chances.tuning;
  // Early on there is time to recover from a wrong answer. Late, only the favourites can be won.
  const gains = gainsOf(chances, belief, 1 - breadth + narrowing / turn.left);
  const questions = worthAsking(chances, gains, turn.asked);
  const gain = Math.max(0, ...questions.map((q) => at(gains, q)));
  const chance = at(belief.items, row);
  const worthOfGuess = (chance / (1 - chance)) * (boldness + hurry * patience ** (turn.left - 2));
  if (worthOfGuess >= gain) return { row };
  const enough = turn.asked.length < OPENING ? NEAR_BEST * gain : gain;
  const good = questions.filter((q) => at(gains, q) >= enough);
  return { question: pick(good, turn.random) };
}

/** Useful new questions. One that repeats or mirrors an earlier one is a last resort. */
function worthAsking({ columns }: Chances, gains: Float64Array, asked: readonly number[]) {
  const heard = new Set(asked.map((q) => at(columns, q).original));
  const useful = [...columns.keys()].filter(
    (q) => at(gains, q) >= LEAST_GAIN && !asked.includes(q),
  );
  const fresh = useful.filter((q) => !heard.has(at(columns, q).original));
  return fresh.length > 0 ? fresh : useful;
}
