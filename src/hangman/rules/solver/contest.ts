/** Which of a guess's families is worst for the player. */
import { at, best } from "../../../core/lists.ts";
import type { Random } from "../../../core/random.ts";
import type { Family } from "../families.ts";
import { Analysis } from "./analysis.ts";

/** The family that a perfect host keeps. */
export interface Winner {
  readonly family: Family;
  /** False if the budget ran out, and it only looks best. */
  readonly exact: boolean;
  /** The steps that it took. */
  readonly steps: number;
}

/** The steps for one move. */
const STEPS = 95_000_000;
/** How much of what is left one family may take, so that a hard one does not starve the rest. */
const SHARE = 0.85;

interface Contender {
  readonly family: Family;
  /** 1 if keeping the family is itself a miss. */
  readonly miss: number;
  readonly analysis: Analysis;
  /** Drawn at random. Of two equal families, the higher lot wins. */
  lot: number;
  estimated: boolean;
}

/**
 * The family that forces the most misses, counting this one, up to the misses left. Each of
 * several equal ones is as likely as the next.
 *
 * It is quick to prove that a family forces *at most* so many, and slow to prove *at least*. So all
 * get a ceiling, and only the leader has to prove itself, and only against the runner-up's ceiling.
 */
export function hardestFamily(
  families: readonly Family[],
  missesLeft: number,
  random: Random,
): Winner {
  const field: Contender[] = families.map((family) => ({
    family,
    miss: family.revealed === 0 ? 1 : 0,
    analysis: new Analysis(family.words, family.pattern),
    lot: random(),
    estimated: false,
  }));
  const ceiling = ({ analysis, miss }: Contender) => Math.min(missesLeft, analysis.atMost + miss);
  const floor = ({ analysis, miss }: Contender) => Math.min(missesLeft, analysis.atLeast + miss);
  const ranking = (a: Contender, b: Contender) => ceiling(b) - ceiling(a) || b.lot - a.lot;
  field.sort(ranking);
  let steps = 0;
  while (steps < STEPS) {
    const leader = at(field, 0);
    const rival = field[1];
    const bar = rival ? ceiling(rival) + Number(rival.lot > leader.lot) : 0;
    if (!rival || floor(leader) >= bar) return { family: leader.family, exact: true, steps };
    const next = leader.estimated && !rival.estimated ? rival : leader;
    const allowance = Math.ceil((STEPS - steps) * SHARE);
    const budget = { steps: allowance };
    if (!next.estimated) {
      next.analysis.estimate(budget, missesLeft - next.miss);
      next.estimated = true;
    } else if (next.analysis.canWin(bar - next.miss - 1, budget) === null) {
      // A family that is too hard to prove forfeits its share, and gives way to its equals.
      budget.steps = Math.min(budget.steps, 0);
      next.lot--;
    }
    steps += allowance - budget.steps;
    moveDown(field, next === leader ? 0 : 1, ranking);
  }
  // A ceiling is seldom far from the truth.
  const likeliest = best(field, (one) => [ceiling(one), floor(one), one.family.size]);
  const exact = field.every((other) => other === likeliest || ceiling(other) <= floor(likeliest));
  return { family: likeliest.family, exact, steps };
}

/** Restores the order after one entry has fallen. Long words make too many families to sort again. */
function moveDown<T>(sorted: T[], index: number, compare: (a: T, b: T) => number): void {
  const fallen = at(sorted.splice(index, 1), 0);
  let [low, high] = [index, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (compare(at(sorted, middle), fallen) < 0) low = middle + 1;
    else high = middle;
  }
  sorted.splice(low, 0, fallen);
}
